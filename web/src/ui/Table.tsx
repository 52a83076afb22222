import type { Key, ReactNode } from "react";
import { classes } from "./Button";

export interface Column<Row> {
  /** Unique in its table. A column of buttons may have "". */
  header: string;
  cell(row: Row): ReactNode;
  /** Aligned to the right. */
  numeric?: boolean;
}

interface TableProps<Row> {
  /** What a screen reader calls the table. */
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey(row: Row, index: number): Key;
  /** Such as the user's own row. */
  isHighlighted?(row: Row): boolean;
}

/** Scrolls sideways where it does not fit. */
export function Table<Row>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows, rowKey, isHighlighted } = props;
  return (
    <div className="table-scroll">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, numeric }) => (
              <th key={header} scope="col" className={classes(numeric && "numeric")}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)} className={classes(isHighlighted?.(row) && "highlighted")}>
              {columns.map(({ header, cell, numeric }) => (
                <td key={header} className={classes(numeric && "numeric")}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
