#include "games/karel/languages/source.h"

#include "base/path.h"
#include "base/str.h"
#include "base/text.h"

bool karel_source_compile(KarelSource *source, Language language, const CompileRequest *request,
                          Error *error) {
    *source = (KarelSource){.name = string_copy(request->name),
                            .text = string_copy(request->text),
                            .language = language};
    source->program = karel_compile(language_info(language), request, &source->diagnostics);
    return source->program ||
           diagnostic_to_error(diagnostics_first_error(&source->diagnostics), error);
}

char *karel_source_read_beside(void *folder, const char *file_name) {
    char *path = path_join(folder, file_name);
    Text text;
    const bool read = text_read_file(path, PROGRAM_MAX_BYTES, &text, NULL);
    free(path);
    if (!read)
        return NULL;
    char *chars = string_copy(text.chars);
    text_free(&text);
    return chars;
}

bool karel_source_compile_file(KarelSource *source, const char *path, const char *text,
                               Error *error) {
    char *folder = path_folder(path);
    const CompileRequest request = {.name = path,
                                    .text = text,

                                    .read_sibling = karel_source_read_beside,
                                    .context = folder};
    const bool compiled =
        karel_source_compile(source, language_detect(path, text), &request, error);
    free(folder);
    return compiled;
}

void karel_source_free(KarelSource *source) {
    program_free(source->program);
    diagnostics_free(&source->diagnostics);
    free(source->text);
    free(source->name);
    *source = (KarelSource){0};
}
