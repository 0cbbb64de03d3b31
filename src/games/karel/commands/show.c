#include "base/escape.h"
#include "base/path.h"
#include "games/karel/commands/commands.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/studio/save.h"

static void add_keys(const KarelStudio *studio, const char *status, cJSON *json) {
    const KarelVerdict verdict = karel_studio_verdict(studio);
    json_add_string(json, "program", studio->source.text);
    json_put(json, "world", karel_world_json(karel_run_world(&studio->run)));
    json_add_string(json, "program_name", path_name(studio->source.name));
    json_add_string(json, "world_name", studio->stage.name);
    json_add_string(json, "status", status);
    json_add_int(json, "actions", karel_run_actions(&studio->run));
    json_put(json, "goal_met",
             verdict == VERDICT_NONE ? cJSON_CreateNull()
                                     : cJSON_CreateBool(verdict == VERDICT_MET));
}

static void add_picture(const KarelStudio *studio, const char *status, Buffer *text) {
    buffer_add(text, "Karel: ");
    escape_terminal(text, path_name(studio->source.name));
    buffer_add(text, " in ");
    escape_terminal(text, studio->stage.name);
    buffer_printf(text, " (%s, %s)\n", status,
                  format_counted(karel_run_actions(&studio->run), "action", "actions").text);
    karel_world_picture(karel_run_world(&studio->run), text);
}

bool karel_show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    const Course no_lessons = {0};
    KarelStudio studio = {0};
    if (!karel_studio_load(&studio, state, &no_lessons, error))
        return false;
    const char *status =
        studio.run.machine ? machine_status_name(machine_status(studio.run.machine)) : "ready";
    add_keys(&studio, status, json);
    add_picture(&studio, status, text);
    karel_studio_free(&studio);
    return true;
}
