import type { ReactNode } from "react";
import { encode } from "uqr";

export function QrCode({ content, label }: { content: string; label: string }): ReactNode {
  const { size, data } = encode(content, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
