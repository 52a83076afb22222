import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { language, useLang } from "@/kit";
import { Button } from "./Button";

/** Names the other language, in that language. */
export function LanguageSwitch(): ReactNode {
  const other = useLang() === "en" ? "ru" : "en";
  return (
    <Button variant="quiet" small icon={Languages} lang={other} onClick={() => language.set(other)}>
      {other === "ru" ? "Русский" : "English"}
    </Button>
  );
}
