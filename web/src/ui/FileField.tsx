import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { defineMessages, useAction } from "@/kit";

/** A request holds 64 KiB, unless the server is set otherwise. This only spares the browser's memory. */
const FILE_BYTES_MAX = 4 << 20;

const useText = defineMessages({
  en: { tooLarge: "This file is far too large for a list." },
  ru: { tooLarge: "Этот файл слишком велик для списка." },
});

interface FileFieldProps {
  label: string;
  /** The bytes as they are: the server works out their encoding. */
  onRead(file: Uint8Array): unknown;
}

/** A button that picks a text or CSV file. */
export function FileField({ label, onRead }: FileFieldProps): ReactNode {
  const text = useText();
  const read = useAction(async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again once it is mended.
    input.value = "";
    if (!file) return;
    if (file.size > FILE_BYTES_MAX) throw new RangeError(text.tooLarge);
    await onRead(new Uint8Array(await file.arrayBuffer()));
  });
  return (
    <label className="button file-field" aria-busy={read.pending}>
      <Upload aria-hidden />
      {label}
      <input
        className="visually-hidden"
        type="file"
        accept=".csv,.tsv,.txt,text/*"
        onChange={(event) => read.run(event.target)}
      />
    </label>
  );
}
