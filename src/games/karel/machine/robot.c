/* Does for the interpreter whatever the robot's short cuts do not cover. */
#include "games/karel/machine/state.h"

#include "base/format.h"
#include "base/str.h"
#include "games/karel/machine/arithmetic.h"
#include "games/karel/machine/robot.h"
#include "games/karel/machine/strings.h"
#include "games/karel/rules/objects.h"
#include "games/karel/rules/robot.h"

#include <string.h>

/* A string as it is, and any other value as its language shows it. */
static Label text_of(const NativeCall *call, Value value) {
    Buffer text = {0};
    if (value.tag == VALUE_STRING)
        units_write(units_of(call->heap, value), LABEL_SIZE, &text);
    else
        native_program(call)->runtime->describe(call->heap, value, LABEL_SIZE, &text);
    const Label label = format_label("%s", buffer_text(&text));
    buffer_free(&text);
    return label;
}

static bool is_given(Value value) {
    return value.tag > VALUE_NULL;
}

static bool make_text(NativeCall *call, const char *text, Value *string) {
    return strings_make(call, text, strlen(text), string);
}

static bool return_collection(NativeCall *call, const Native *maker, Value *items, int count) {
    NativeCall making = *call;
    making.arguments = items;
    making.count = count;
    making.variant = maker->variant;
    return maker->run(&making) && native_return(call, items[0]);
}

/* Keeps only the pile of the kind that the call names, if it names one. */
static void find_piles(NativeCall *call, ItemPlace place, Piles *piles) {
    world_piles(native_world(call), place, piles);
    if (!is_given(call->arguments[0]))
        return;
    const Label kind = text_of(call, call->arguments[0]);
    int kept = 0;
    for (int i = 0; i < piles->count; i++) {
        if (string_equal(piles->items[i].kind, kind.text))
            piles->items[kept++] = piles->items[i];
    }
    piles->count = kept;
}

static bool object_here(NativeCall *call) {
    const World *world = native_world(call);
    const Native *make_list = native_program(call)->runtime->make_list;
    Piles piles;
    find_piles(call, world_place(world, LAYER_OBJECTS, world->robot.corner), &piles);
    if (!make_list || (piles.count == 0 && native_program(call)->runtime->empty_list_is_true))
        return native_return(call, value_bool(piles.count > 0));
    Value kinds[MAX_KINDS_AT_PLACE];
    for (int i = 0; i < piles.count; i++) {
        if (!make_text(call, piles.items[i].kind, &kinds[i]))
            return false;
    }
    return return_collection(call, make_list, kinds, piles.count);
}

static bool make_count(NativeCall *call, int32_t count, Value *value) {
    *value = value_integer(count);
    return count != BEEPERS_INFINITE || make_text(call, "infinite", value);
}

static bool carries_object(NativeCall *call) {
    const Native *make_dict = native_program(call)->runtime->make_dict;
    Piles piles;
    find_piles(call, PLACE_BAG, &piles);
    if (!make_dict)
        return native_return(call, value_bool(piles.count > 0));
    if (piles.count == 0)
        return native_return(call, value_integer(0));
    Value entries[2 * MAX_KINDS_AT_PLACE];
    if (is_given(call->arguments[0]))
        return make_count(call, piles.items[0].count, entries) && native_return(call, entries[0]);
    Value *entry = entries;
    for (int i = 0; i < piles.count; i++, entry += 2) {
        if (!make_text(call, piles.items[i].kind, entry) ||
            !make_count(call, piles.items[i].count, entry + 1))
            return false;
    }
    return return_collection(call, make_dict, entries, 2 * piles.count);
}

static bool return_position(NativeCall *call, ItemPlace place) {
    const Native *make_tuple = native_program(call)->runtime->make_tuple;
    if (!make_tuple)
        return native_fail(call, "a position can only be asked for in Python");
    Value numbers[] = {value_integer(place.avenue), value_integer(place.street)};
    const bool inside = world_contains(native_world(call), place.avenue, place.street);
    return return_collection(call, make_tuple, numbers, inside ? COUNT_OF(numbers) : 0);
}

static bool at_goal(NativeCall *call) {
    Error error;
    bool answer = false;
    return robot_at_goal(native_world(call), &answer, &error)
               ? native_return(call, value_bool(answer))
               : native_fail(call, "%s", error.message);
}

/* The player's own speed applies, so the delay is only kept to be given back. */
static bool think(NativeCall *call) {
    const Value delay = call->arguments[0];
    const int before = call->machine->think_ms;
    if (value_is_real(delay))
        call->machine->think_ms = (int)arithmetic_truncate(delay.real, INT32_MIN, INT32_MAX);
    else if (delay.tag == VALUE_INTEGER)
        call->machine->think_ms = (int)CLAMP(delay.integer, INT32_MIN, INT32_MAX);
    return native_return(call, value_integer(before));
}

static bool check_trace_style(NativeCall *call) {
    const Label style = text_of(call, call->arguments[0]);
    if (is_given(call->arguments[0]) && !string_equal(style.text, "thick") &&
        !string_equal(style.text, "default") && !string_equal(style.text, "invisible"))
        return native_fail(call, "a trace is \"thick\", \"default\" or \"invisible\", not \"%s\"",
                           style.text);
    return native_return(call, value_null());
}

static bool refuse_foreign_word(NativeCall *call) {
    const Program *program = native_program(call);
    const SourcePlace place = program->places.items[machine_address(call->machine)];
    const char *word = program_file_text(program, place.file) + place.offset;
    return native_fail(call, "Reeborg has no `%.*s` until you define it",
                       (int)MIN(strcspn(word, "( \n"), (size_t)place.length), word);
}

static bool answer(NativeCall *call, RobotCommand command) {
    const World *world = native_world(call);
    switch (command) {
    case ROBOT_AT_GOAL: return at_goal(call);
    case ROBOT_OBJECT_HERE: return object_here(call);
    case ROBOT_CARRIES_OBJECT: return carries_object(call);
    case ROBOT_POSITION_HERE:
        return return_position(call, world_place(world, LAYER_OBJECTS, world->robot.corner));
    case ROBOT_POSITION_IN_FRONT: return return_position(call, robot_place_ahead(world));
    case ROBOT_THINK: return think(call);
    case ROBOT_TRACE_STYLE: return check_trace_style(call);
    case ROBOT_FOREIGN_WORD: return refuse_foreign_word(call);
    case ROBOT_DONE: native_exit(call); return true;
    default: return native_return(call, value_null());
    }
}

static KarelCrash handle_object(NativeCall *call, RobotCommand command, Error *error) {
    World *world = native_world(call);
    const bool named = is_given(call->arguments[0]);
    const Label name = named ? text_of(call, call->arguments[0]) : (Label){0};
    const char *kind = named ? name.text : NULL;
    native_return(call, value_null());
    switch (command) {
    case ROBOT_TAKE: return robot_take(world, kind, error);
    case ROBOT_PUT: return robot_put(world, kind, error);
    case ROBOT_TOSS: return robot_toss(world, kind, error);
    default: return robot_build_wall(world, error);
    }
}

static bool act(NativeCall *call) {
    static const MachineFault FAULTS[] = {[CRASH_BLOCKED] = FAULT_BLOCKED,
                                          [CRASH_NO_BEEPER] = FAULT_NO_BEEPER,
                                          [CRASH_EMPTY_BAG] = FAULT_EMPTY_BAG,
                                          [CRASH_OTHER] = FAULT_RUNTIME};
    Machine *machine = call->machine;
    Error error;
    KarelCrash crash;
    switch (machine->next->op) {
    case OP_MOVE: crash = robot_move(&machine->world, &error); break;
    case OP_PICK: crash = robot_pick_beeper(&machine->world, &error); break;
    case OP_PUT: crash = robot_put_beeper(&machine->world, &error); break;
    default: crash = handle_object(call, (RobotCommand)machine->next->mode, &error);
    }
    if (crash == CRASH_TOO_FAR)
        machine_fail(machine, FAULT_LIMIT, error.message);
    else if (crash)
        machine_raise(machine, FAULTS[crash],
                      (Failure){.cause = CAUSE_KAREL, .message = error.message});
    if (crash)
        return false;
    machine->steps++;
    machine->actions++;
    machine->next++;
    return true;
}

static bool convert_color(NativeCall *call) {
    const Value given = call->arguments[0];
    const Label name = text_of(call, given);
    CornerColor color;
    if (given.tag == VALUE_STRING && corner_color_parse(name.text, strlen(name.text), &color))
        return native_return(call, value_of(VALUE_COLOR, color));
    return native_fail(call, "%s is not a color; try one such as \"red\"", name.text);
}

static bool convert_number(NativeCall *call) {
    const Value given = call->arguments[0];
    if (given.tag == VALUE_INTEGER || given.tag == VALUE_FLOAT)
        return native_return(
            call, value_double(value_is_real(given) ? given.real : (double)given.integer));
    return native_fail(call, "a number is needed here, not %s", text_of(call, given).text);
}

bool machine_serve_robot(Machine *machine) {
    const Instruction *at = machine->next;
    NativeCall call = {.machine = machine,
                       .heap = &machine->heap,
                       .arguments =
                           machine->stack + machine->base + (at->op == OP_RANDOM ? at->b : at->a),
                       .count = 1};
    bool done;
    if (at->op == OP_PAINT || at->op == OP_JUMP_COLOR) {
        done = convert_color(&call);
    } else if (at->op == OP_RANDOM || at->op == OP_PAUSE) {
        done = convert_number(&call);
    } else if (at->op != OP_ROBOT || at->mode <= ROBOT_BUILD_WALL) {
        return act(&call);
    } else {
        machine->steps++;
        done = answer(&call, (RobotCommand)at->mode);
        machine->next += done;
    }
    if (!done)
        machine_do_request(machine);
    return false;
}
