#include "games/karel/scene/files/reload.h"

#include "base/path.h"

enum {
    POLL_MS = 250,
    BACKGROUND_POLL_MS = 1000,
};

void karel_reload_if_changed(KarelStudio *studio, Host *host) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        KarelDraft *draft = &studio->drafts[language];
        if (!karel_draft_poll(draft))
            continue;
        karel_studio_compile(studio);
        host_toast(host, "%s was changed by another program, and has been reloaded.",
                   path_name(draft->name));
    }
}

/* Another editor writes while this window lacks the focus, so only then are frames asked for. */
void karel_poll_files(FilePoller *poller, KarelStudio *studio, Host *host, bool suspended) {
    const int64_t now = host->ui->now;
    if (suspended && karel_studio_draft(studio)->on_disk)
        ui_wake_in(host->ui, BACKGROUND_POLL_MS);
    if (poller->polled_at != 0 && now < poller->polled_at + POLL_MS)
        return;
    poller->polled_at = now;
    karel_reload_if_changed(studio, host);
    karel_link_poll(&studio->world_file);
}

void karel_reload_program(KarelStudio *studio, Host *host) {
    Error error;
    if (karel_draft_reload(karel_studio_draft(studio), &error))
        host_toast(host, "Reloaded. Undo brings your own text back.");
    else
        host_alert(host, "The program cannot be reloaded", &error);
}
