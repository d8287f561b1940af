# shellcheck shell=bash
# Serves the site on this computer. Sourced from the project's root.

# Saves belong to an address, so the port stays the same from run to run.
SERVE_PORT=${PORT:-8080}

port_answers() { (: <"/dev/tcp/localhost/$SERVE_PORT") 2>/dev/null; }

need_free_port() {
    local number='^[1-9][0-9]{0,4}$'
    if ! [[ $SERVE_PORT =~ $number ]] || [ "$SERVE_PORT" -gt 65535 ]; then
        die "PORT is '$SERVE_PORT', which is not a number from 1 to 65535"
    elif port_answers; then
        die "port $SERVE_PORT is taken, perhaps by another ./run. Stop that program, or set PORT to a free port." \
            "Each port has its own saved journeys."
    fi
}

# Trunk goes through the build once more before it opens the port.
announce_when_ready() {
    local server=$1
    while kill -0 "$server" 2>/dev/null; do
        if port_answers; then
            say "Serving Rutter at http://localhost:$SERVE_PORT/ (Ctrl-C stops it)"
            return
        fi
        sleep 0.2
    done
}

serve() {
    # The build may have taken minutes.
    need_free_port
    say "Starting the server, and waiting for it to answer"
    # Trunk takes over this process, and with it Ctrl-C and the exit status.
    announce_when_ready $$ &
    exec trunk --log warn serve --features web --no-autoreload --port "$SERVE_PORT"
}
