// What only Chromium's browsers have, so TypeScript does not list it.

interface FileSystemHandle {
  queryPermission(wish: { mode: "read" | "readwrite" }): Promise<PermissionState>;
  requestPermission(wish: { mode: "read" | "readwrite" }): Promise<PermissionState>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

interface Window {
  showOpenFilePicker?(): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: {
    suggestedName: string;
    types: { accept: Record<string, string[]> }[];
    excludeAcceptAllOption: boolean;
  }): Promise<FileSystemFileHandle>;
  launchQueue?: { setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void };
}
