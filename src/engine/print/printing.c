#include "engine/print/printing.h"

#include "base/path.h"
#include "base/str.h"
#include "engine/print/pdf.h"
#include "platform/system.h"

enum { POLL_MS = 30 };

static bool write_pdf(void *context, Progress progress, Error *error) {
    const Printing *printing = context;
    char *folder = path_folder(printing->path);
    const bool has_folder = !printing->to_viewer || file_make_folders(folder, error);
    free(folder);
    return has_folder && pdf_write_file(&printing->printout, printing->path, progress, error);
}

void printing_start(Printing *printing, Host *host, const Printout *printout, const char *path) {
    printing_stop(printing);
    printing->printout = *printout;
    printing->to_viewer = !path;
    printing->path = path ? string_copy(path)
                          : profile_path(host->profile,
                                         format_label("print/%s", host->game->title).text, ".pdf");
    job_start(&printing->job, NULL, write_pdf, printing);
}

static bool deliver(const Printing *printing, Host *host) {
    Error error;
    if (!printing->to_viewer) {
        host_file_written(host, "Saved", printing->path, "");
    } else if (system_show_pdf(printing->path)) {
        host_toast(host, "The pages are in your PDF viewer: print them from there.");
    } else {
        error_set(&error, "no PDF viewer answered. Save the PDF, and print that file");
        host_alert(host, "The pages cannot be printed from here", &error);
        return false;
    }
    return true;
}

bool printing_poll(Printing *printing, Host *host) {
    const JobStatus status = job_poll(&printing->job);
    if (status == JOB_RUNNING)
        ui_wake_in(host->ui, POLL_MS);
    if (status == JOB_FAILED)
        host_alert(host, "The PDF could not be written", &printing->job.error);
    return status == JOB_DONE && deliver(printing, host);
}

void printing_stop(Printing *printing) {
    job_stop(&printing->job);
    free(printing->path);
    printing->path = NULL;
}
