/* The variables of a call and the parts of their values, as text for a debugger. */
#include "games/karel/machine/state.h"

#include "base/utf8.h"
#include "games/karel/machine/strings.h"

#include <stdio.h>
#include <string.h>

static void add_fields(const Heap *heap, Value instance, ValueParts *parts) {
    const ClassInfo *info = heap_class(heap, instance);
    const Sequence *fields = heap_sequence(heap, instance);
    for (size_t i = 0; i < MIN(info->fields.count, (size_t)fields->header.length); i++)
        if (info->fields.items[i].name && fields->items[i].tag != VALUE_UNSET)
            ARRAY_PUSH(parts,
                       (ValuePart){.name = info->fields.items[i].name, .value = fields->items[i]});
}

static void add_items(const Heap *heap, Value value, size_t enough, ValueParts *parts) {
    Object *object = heap_object(heap, value);
    const int stride = value.tag == VALUE_DICT || value.tag == VALUE_SET ? 2 : 1;
    for (int32_t i = 0; i < object->length && parts->count < enough; i += stride) {
        const Value item =
            value.tag == VALUE_ARRAY ? heap_item(heap, object, i) : ((Sequence *)object)->items[i];
        if (item.tag == VALUE_UNSET)
            continue;
        if (value.tag == VALUE_DICT)
            ARRAY_PUSH(parts,
                       (ValuePart){.key = item, .value = ((Sequence *)object)->items[i + 1]});
        else
            ARRAY_PUSH(parts, (ValuePart){.value = item});
    }
}

static ValueParts parts_of(const Machine *machine, Value value, size_t enough) {
    const LanguageRuntime *runtime = machine->program->runtime;
    ValueParts parts = {0};
    if (runtime->open && runtime->open(&machine->heap, value, enough, &parts))
        return parts;
    if (value.tag == VALUE_INSTANCE)
        add_fields(&machine->heap, value, &parts);
    else if (value.tag >= VALUE_ARRAY && value.tag <= VALUE_SET)
        add_items(&machine->heap, value, enough, &parts);
    return parts;
}

static void describe(const Machine *machine, Value value, char *out, size_t size) {
    static const char ellipsis[] = "…";
    Buffer text = {0};
    machine->program->runtime->describe(&machine->heap, value, size, &text);
    const bool fits = text.length < size;
    utf8_copy(out, size - (fits ? 0 : strlen(ellipsis)), buffer_text(&text));
    if (!fits)
        memcpy(out + strlen(out), ellipsis, sizeof ellipsis);
    buffer_free(&text);
}

static MachineVariable variable_for(const Machine *machine, const char *name, Value value) {
    ValueParts parts = parts_of(machine, value, 1);
    MachineVariable variable = {.opens = parts.count > 0, .value = value};
    ARRAY_FREE(&parts);
    utf8_copy(variable.name, sizeof variable.name, name);
    describe(machine, value, variable.text, sizeof variable.text);
    return variable;
}

static void add_variable(const Machine *machine, const char *name, Value value, bool global,
                         MachineVariables *list) {
    if (value.tag == VALUE_CELL)
        value = heap_sequence(&machine->heap, value)->items[0];
    const bool function = value.tag == VALUE_ROUTINE || value.tag == VALUE_BUILTIN ||
                          value.tag == VALUE_CLOSURE || value.tag == VALUE_CLASS;
    if (!name || value.tag == VALUE_UNSET || (global && function))
        return;
    ARRAY_PUSH(list, variable_for(machine, name, value));
    ARRAY_LAST(list).global = global;
}

static void add_locals(const Machine *machine, int level, MachineVariables *variables) {
    const Value *registers = machine->stack;
    for (int i = 0; i <= level; i++)
        registers += machine->calls[i]->a;
    const int address = machine_address_at(machine, level);
    for (size_t i = 0; i < machine->program->locals.count; i++) {
        const LocalInfo *local = &machine->program->locals.items[i];
        if (local->start <= address && address < local->end)
            add_variable(machine, local->name, registers[local->slot], false, variables);
    }
}

void machine_variables(const Machine *machine, int level, MachineVariables *variables) {
    variables->count = 0;
    if (level >= 0 && level < machine->depth)
        add_locals(machine, level, variables);
    for (size_t i = 0; i < machine->program->globals.count; i++)
        add_variable(machine, machine->program->globals.items[i].name, machine->globals[i], true,
                     variables);
}

static void copy_name(const Machine *machine, Value name, MachineVariable *variable) {
    Buffer text = {0};
    units_write(units_of(&machine->heap, name), sizeof variable->name, &text);
    utf8_copy(variable->name, sizeof variable->name, buffer_text(&text));
    buffer_free(&text);
}

void machine_parts(const Machine *machine, Value value, MachineVariables *parts) {
    ValueParts found = parts_of(machine, value, VARIABLE_MAX_PARTS + 1);
    parts->count = 0;
    for (size_t i = 0; i < MIN(found.count, (size_t)VARIABLE_MAX_PARTS); i++) {
        const ValuePart *part = &found.items[i];
        MachineVariable line = variable_for(machine, part->name ? part->name : "", part->value);
        if (part->key_is_name)
            copy_name(machine, part->key, &line);
        else if (!part->name && part->key.tag != VALUE_UNSET)
            describe(machine, part->key, line.name, sizeof line.name);
        else if (!part->name)
            snprintf(line.name, sizeof line.name, "[%d]", (int)i);
        ARRAY_PUSH(parts, line);
    }
    if (found.count > VARIABLE_MAX_PARTS)
        ARRAY_PUSH(parts, (MachineVariable){.name = "…", .text = "more"});
    ARRAY_FREE(&found);
}
