import type { KeyboardEvent, ReactNode } from "react";

interface TabsProps<Id extends string> {
  /** What a screen reader calls the row of tabs. */
  label: string;
  tabs: readonly { id: Id; label: ReactNode }[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { label, tabs, value, onChange } = props;

  function moveByArrow(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    const index = (tabs.findIndex(({ id }) => id === value) + step + tabs.length) % tabs.length;
    const button = event.currentTarget.querySelectorAll("button")[index];
    button?.focus();
    button?.click();
  }

  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={moveByArrow}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === value}
          tabIndex={tab.id === value ? 0 : -1}
          onClick={() => onChange(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
