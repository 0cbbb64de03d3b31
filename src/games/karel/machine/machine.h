/* Runs a Program on a world. A run is a function of the program, the world and the seed, however it
 * is cut into calls. A Machine owns its copy of the world and all of the program's data, and
 * borrows the Program.
 *
 * A step is an action, a turn of a loop or a call. Long functions and work on large data count as
 * further steps. */
#pragma once

#include "base/array.h"
#include "games/karel/machine/program.h"
#include "games/karel/machine/value.h"
#include "games/karel/rules/world.h"

enum {
    MACHINE_DEFAULT_MAX_STEPS = 100000000,
    MACHINE_MAX_CALLS = 100000,
    MACHINE_MAX_DATA = 256 * MIB,
    MACHINE_MAX_OUTPUT = MIB,
};

typedef struct Machine Machine;

typedef enum { MACHINE_RUNNING, MACHINE_FINISHED, MACHINE_CRASHED, MACHINE_LIMIT } MachineStatus;

typedef enum {
    FAULT_NONE,
    FAULT_BLOCKED,
    FAULT_NO_BEEPER,
    FAULT_EMPTY_BAG,
    FAULT_STACK,
    FAULT_RUNTIME,
    FAULT_LIMIT,
} MachineFault;

/* A moment in a run. It costs nothing to keep, and any machine on the same run can stop at it
 * exactly. */
typedef struct {
    int64_t steps;
    int32_t depth;
    int32_t address;
} MachineMoment;

/* When machine_run should return, besides at the end of the run. Zeroed, it runs to the end at full
 * speed. */
typedef struct {
    int64_t budget;  /* after about this many steps */
    int64_t actions; /* straight after this many more actions */
    bool pauses;     /* after pause(ms) */
    bool statements; /* before the next statement or loop test... */
    int max_depth;   /* ...that is at most this many calls deep, if not 0: for "step over" and "step
                        out" */
    bool (*breakpoint)(void *context,
                       SourcePlace statement); /* before any statement for which this is true */
    void *context;
    const MachineMoment *moment; /* on reaching this moment, or at once if it is past */
} MachineUntil;

typedef enum {
    STOP_ENDED, /* the status is no longer MACHINE_RUNNING */
    STOP_BUDGET,
    STOP_ACTION,
    STOP_PAUSE,
    STOP_STATEMENT,
    STOP_BREAKPOINT,
    STOP_MOMENT,
} MachineStop;

typedef enum {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_TURN,
    ACTION_PICK,
    ACTION_PUT,
    ACTION_PAINT,
    ACTION_BUILD,
} MachineAction;

/* `max_steps` of 0 lifts the limit. */
Machine *machine_new(const Program *program, const World *world, uint64_t seed, int64_t max_steps);
void machine_free(Machine *machine); /* NULL is allowed */

/* An independent copy with the same future, and the memory that such a copy takes. */
Machine *machine_clone(const Machine *machine);
size_t machine_bytes(const Machine *machine);

/* A statement at which the machine has just stopped does not stop it again. */
MachineStop machine_run(Machine *machine, MachineUntil until);

MachineStatus machine_status(const Machine *machine);
const Program *machine_program(const Machine *machine);
const World *machine_world(const Machine *machine);
int64_t machine_actions(const Machine *machine);
int64_t machine_steps(const Machine *machine);
MachineMoment machine_moment(const Machine *machine);
int machine_moment_compare(MachineMoment a, MachineMoment b); /* negative if `a` comes first */

/* The code to light up: the command just done after STOP_ACTION or STOP_PAUSE, the culprit after a
 * crash, the loop at the limit, nothing (line 0) once finished, and otherwise what runs next. */
SourcePlace machine_place(const Machine *machine);

MachineAction machine_last_action(const Machine *machine); /* after STOP_ACTION */
int machine_pause_ms(const Machine *machine);              /* after STOP_PAUSE */

/* Why the run crashed or hit its limit. Unless that is FAULT_NONE, `error` gets the file, line,
 * column and message. The message for FAULT_LIMIT names the loop; the caller adds how to raise the
 * limit. */
MachineFault machine_fault(const Machine *machine, Error *error);

const char *
machine_status_name(MachineStatus status);          /* "running", "finished", "crashed", "limit" */
const char *machine_fault_name(MachineFault fault); /* "blocked", "no-beeper" and so on */

/* What the program has printed, as UTF-8. Past MACHINE_MAX_OUTPUT the older part is dropped. To
 * stream it, write it out and clear it after each call of machine_run; a call with a budget returns
 * before anything would be dropped. */
const char *machine_output(const Machine *machine);
void machine_clear_output(Machine *machine);

/* The calls in progress; 0 is the outermost. */
typedef struct {
    const char *function; /* lives as long as the program */
    SourcePlace place;
    bool library; /* not the student's: it has no place or variables, and is not to be shown */
} MachineCall;

int machine_depth(const Machine *machine);
MachineCall machine_call(const Machine *machine, int level);

enum {
    VARIABLE_NAME_SIZE = 64,
    VARIABLE_TEXT_SIZE = 120,
    VARIABLE_MAX_PARTS = 1000,
};

typedef struct {
    char name[VARIABLE_NAME_SIZE];
    char text[VARIABLE_TEXT_SIZE]; /* the value as the language writes it, cut to fit */
    bool global;                   /* a field or a global, not a local */
    bool opens;                    /* it has parts */
    Value value;                   /* good until the machine runs again */
} MachineVariable;

typedef ARRAY(MachineVariable) MachineVariables;

/* Replaces the list's content with the variables that have a value at that call, locals first.
 * ARRAY_FREE it. */
void machine_variables(const Machine *machine, int level, MachineVariables *variables);

/* The same with the fields, items or entries of a variable's value. Past VARIABLE_MAX_PARTS, one
 * last line says that there are more. */
void machine_parts(const Machine *machine, Value value, MachineVariables *parts);
