// The functions that src/app/web/exports.cpp and Emscripten export, and the callbacks that the program uses.
interface Files {
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { ino: number; mode: number };
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
}

interface Program {
  FS: Files;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _start_application(hasTouchScreen: boolean, density: number): number;
  _resize_canvas(width: number, height: number, density: number): void;
  _run_frame(): boolean;
  _get_frame_period_ms(): number;
  _has_pending_click(): boolean;
  _get_trace(): number;
  _get_values(): number;
  _find_widget(name: number): number;
  _send_touch(id: number, phase: number, x: number, y: number, timeMs: number): void;
  _send_mouse_move(x: number, y: number, timeMs: number): void;
  _send_pinch(x: number, y: number, factor: number): void;
  _release_mouse(): void;
  _open_files(directory: number): void;
  _open_link(text: number): number;
  _is_showing_link(): boolean;
  _get_result_link(): number;
  _has_picks_to_lose(): boolean;
  _leave_link(): void;
  _submit_text(text: number, isEntered: boolean): void;
  _on_copied(isCopied: boolean): void;
  _show_warning(text: number): void;
  _save_all(): void;
}

interface TextRequest {
  name: string;
  text: string;
  range: string;
  isNumber: boolean;
  isForTouch: boolean;
  maxLength: number;
  /** The left, top, width and height of the panel's field, in points. */
  box: number[];
}

interface HostCalls {
  copy(text: string): void;
  pickFile(): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  askForText(request: TextRequest): void;
}

declare function createFlingwalk(options: { canvas: HTMLCanvasElement; host: HostCalls }): Promise<Program>;

/** Safari's own. */
interface WindowEventMap {
  gesturechange: MouseEvent & { scale: number };
}

interface Window {
  flingwalk?: {
    state(): Record<string, number | string>;
    values(): Record<string, number | string | boolean>;
    widget(name: string): [number, number] | null;
  };
}
