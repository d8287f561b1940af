// Map pictures, as data URLs in IndexedDB: see src/bin/app/browser/pictures.rs.

/**
 * Those kept since the page opened, so that they work even where storage does not.
 * @type {Map<number, string>}
 */
const recent = new Map();

/**
 * Resolves once the transaction is complete, since a full disk shows only then.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function withStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("rutter-pictures");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("pictures", mode);
      const request = ask(transaction.objectStore("pictures"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export const pictures = {
  /**
   * The size is 0 by 0 if it is not a picture.
   * @param {number} id
   * @param {string} url
   * @param {(width: number, height: number, stored: boolean) => void} done
   */
  keep(id, url, done) {
    const image = new Image();
    image.onerror = () => done(0, 0, false);
    image.onload = async () => {
      recent.set(id, url);
      const stored = await withStore("readwrite", (store) => store.put(url, id)).then(Boolean, () => false);
      // A drawing may state no size.
      done(image.naturalWidth || 1, image.naturalHeight || 1, stored);
    };
    image.src = url;
  },

  /**
   * @param {Uint32Array} ids
   * @param {(urls: string[]) => void} done
   */
  async load(ids, done) {
    /** @param {number} id */
    const find = (id) => recent.get(id) ?? withStore("readonly", (store) => store.get(id)).catch(() => {});
    done((await Promise.all(Array.from(ids, find))).filter(Boolean));
  },

  /**
   * A short address for a picture, which lasts as long as the page.
   * @param {number} id
   * @param {(link?: string) => void} done
   */
  link(id, done) {
    pictures.load(Uint32Array.of(id), async ([url]) => done(url && URL.createObjectURL(await (await fetch(url)).blob())));
  },

  /** @param {Uint32Array} ids */
  keepOnly(ids) {
    const wanted = new Set(ids);
    /** @param {IDBObjectStore} store */
    const sweep = (store) => {
      const request = store.getAllKeys();
      request.onsuccess = () => request.result.filter((id) => !wanted.has(Number(id))).forEach((id) => store.delete(id));
      return request;
    };
    // Pictures that cannot be deleted only take up room.
    withStore("readwrite", sweep).catch(() => {});
  },
};

globalThis.rutterPictures = pictures;
