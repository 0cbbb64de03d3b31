/* A CSV file as spreadsheets and course systems save it, with commas, semicolons or tabs. A Sheet
 * owns its cells: release it with karel_sheet_free. */
#pragma once

#include "base/array.h"
#include "base/text.h"

typedef struct {
    ARRAY(char *) cells;
    int line; /* where it begins, from 1 */
} SheetRow;

typedef struct {
    ARRAY(SheetRow) rows;
    char separator;
} Sheet;

/* Excel's "sep=;" line overrules `separator`. Free the sheet whatever happens. */
bool karel_sheet_parse(const Text *text, char separator, Sheet *sheet, Error *error);
void karel_sheet_free(Sheet *sheet);

/* "" for a column that the row lacks, such as -1. */
const char *karel_sheet_cell(const SheetRow *row, int column);
