//! Faults that random play has found, each at its smallest.
