#include "games/karel/languages/source.h"

#include "base/file.h"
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
    /* Reading a pipe could wait for ever. */
    const bool read = file_info(path).kind == FILE_REGULAR &&
                      text_read_file(path, PROGRAM_MAX_BYTES, &text, NULL);
    free(path);
    if (!read)
        return NULL;
    char *chars = string_copy(text.chars);
    text_free(&text);
    return chars;
}

static char *read_and_list_sibling(void *context, const char *file_name) {
    KarelSource *source = context;
    char *folder = path_folder(source->name);
    char *text = karel_source_read_beside(folder, file_name);
    free(folder);
    if (!text)
        return NULL;
    const int folder_length = (int)(path_name(source->name) - source->name);
    const SiblingFile sibling = {
        .path = string_printf("%.*s%s", folder_length, source->name, file_name),
        .recognized = language_recognize(text)};
    ARRAY_PUSH(&source->siblings, sibling);
    return text;
}

bool karel_source_compile_file(KarelSource *source, const char *path, const char *text,
                               Error *error) {
    const CompileRequest request = {
        .name = path, .text = text, .read_sibling = read_and_list_sibling, .context = source};
    return karel_source_compile(source, language_detect(path, text), &request, error);
}

bool karel_is_program_file(const char *path) {
    Text text;
    if (language_of_file(path, NULL))
        return true;
    if (!string_ends_with_folded(path, ".txt") || file_info(path).kind != FILE_REGULAR ||
        !text_read_file(path, PROGRAM_MAX_BYTES, &text, NULL))
        return false;
    const bool recognized = language_of_text(text.chars, NULL);
    text_free(&text);
    return recognized;
}

void karel_source_free(KarelSource *source) {
    for (size_t i = 0; i < source->siblings.count; i++)
        free(source->siblings.items[i].path);
    ARRAY_FREE(&source->siblings);
    program_free(source->program);
    diagnostics_free(&source->diagnostics);
    free(source->text);
    free(source->name);
    *source = (KarelSource){0};
}
