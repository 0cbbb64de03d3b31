/* The variables of a call, as a tree whose objects and collections open. What is open is remembered
 * by its path of names, so it stays open as the run goes forward or back. A zeroed VariableTree is
 * ready; karel_variables_free releases its lists. */
#pragma once

#include "games/karel/machine/machine.h"
#include "ui/scroll.h"

enum { VARIABLE_ROW_HEIGHT = 20 };

typedef struct {
    MachineVariable variable;
    uint64_t path; /* a hash of its name and those above it */
    int depth;
    bool open;
} VariableRow;

typedef struct {
    ARRAY(VariableRow) rows;
    ARRAY(uint64_t) opened; /* paths */
    Scroll scroll;
} VariableTree;

/* Reads the rows afresh. `machine` may be NULL. */
void karel_variables_read(VariableTree *tree, const Machine *machine, int level);
void karel_variables_draw(VariableTree *tree, Ui *ui, Rect rect);
void karel_variables_free(VariableTree *tree);

/* Whether any row has parts, and is open or closed as asked. */
bool karel_variables_any(const VariableTree *tree, bool open);

void karel_variables_open_more(VariableTree *tree); /* each closed row that is there now */
void karel_variables_close_all(VariableTree *tree);
