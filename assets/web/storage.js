// Persists the program's user directory in IndexedDB, and synchronizes it between open tabs.
import { program, warn } from "./loop.js";

/** @typedef {{ path: string, bytes?: Uint8Array }} StoredFile With no bytes, it has been deleted. */

const userDirectory = "/libsdl";
const otherTabs = window.BroadcastChannel ? new BroadcastChannel("flingwalk") : undefined;

/** @type {Map<string, string>} The version of each file that the database has too. */
const storedVersions = new Map();
/** @type {Set<string>} The files whose last write to the database failed. */
const failedPaths = new Set();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<boolean> | undefined} The request that the browser never clear the database by itself. */
let persistence;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function toPromise(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Safari can close the connection of a background tab, so after a failure it is opened again.
 * @template T
 * @param {(files: IDBObjectStore) => IDBRequest<T>} makeRequest
 * @returns {Promise<T>}
 */
async function runTransaction(makeRequest, mayRetry = true) {
  try {
    if (!database) {
      const openRequest = indexedDB.open("flingwalk");
      openRequest.onupgradeneeded = () => openRequest.result.createObjectStore("files", { keyPath: "path" });
      database = await toPromise(openRequest);
    }
    const transaction = database.transaction("files", "readwrite");
    const request = makeRequest(transaction.objectStore("files"));
    transaction.commit(); // Or a reload could come first.
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    database = undefined;
    if (mayRetry) return runTransaction(makeRequest, false);
    throw error;
  }
}

/** The program replaces a file each time that it writes it. @param {string} path */
function getFileVersion(path) {
  return program.FS.analyzePath(path).exists ? String(program.FS.stat(path).ino) : undefined;
}

/** @param {string} directory @returns {string[]} */
function listFiles(directory) {
  return program.FS.readdir(directory)
    .filter((name) => !name.startsWith("."))
    .map((name) => `${directory}/${name}`)
    .flatMap((path) => (program.FS.isDir(program.FS.stat(path).mode) ? listFiles(path) : [path]));
}

/** @param {string} path */
function markAsStored(path) {
  const version = getFileVersion(path);
  if (version) storedVersions.set(path, version);
  else storedVersions.delete(path);
}

/** A local change that is not stored yet is newer, so it wins. @param {StoredFile} file */
function applyStoredFile({ path, bytes }) {
  if (getFileVersion(path) !== storedVersions.get(path) || failedPaths.has(path)) return;
  program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  if (storedVersions.has(path)) program.FS.unlink(path);
  if (bytes) program.FS.writeFile(path, bytes);
  markAsStored(path);
}

/** @param {StoredFile} file */
async function storeFile(file) {
  try {
    await runTransaction((files) => /** @type {IDBRequest} */ (file.bytes ? files.put(file) : files.delete(file.path)));
    failedPaths.delete(file.path);
  } catch {
    if (failedPaths.size === 0) warn("Cannot write to the browser's storage. Flingwalk will retry, but download what you want to keep.");
    failedPaths.add(file.path);
  }
}

/** Stores only changed files, so that a tab never overwrites another's. It retries failed writes. */
export function storeChanges() {
  // Sorted, so that another tab gets a map image before the settings that name it.
  for (const path of new Set([...storedVersions.keys(), ...failedPaths, ...listFiles(userDirectory)].sort())) {
    const hasChanged = getFileVersion(path) !== storedVersions.get(path);
    if (!hasChanged && !failedPaths.has(path)) continue;
    markAsStored(path);
    const file = { path, bytes: storedVersions.has(path) ? program.FS.readFile(path) : undefined };
    if (hasChanged) otherTabs?.postMessage(file);
    // Firefox asks the user, so this waits for a preset, a recording or a map.
    if (file.bytes && /\/(presets|takes|maps)\//.test(path)) persistence ??= navigator.storage?.persist?.().catch(() => false);
    storeFile(file);
  }
}

/** At the start, and when the tab becomes visible, since a suspended tab may have missed messages. */
export async function loadFiles() {
  program.FS.mkdirTree(userDirectory);
  const before = new Map(storedVersions);
  /** @type {StoredFile[]} */
  const files = await runTransaction((all) => all.getAll());
  for (const file of files) {
    if (storedVersions.get(file.path) === before.get(file.path)) applyStoredFile(file);
  }
  if (otherTabs) otherTabs.onmessage = (event) => applyStoredFile(event.data);
}
