#include "platform/system_fonts.h"

#ifndef _WIN32

#include "base/memory.h"
#include "base/str.h"

#include <SDL.h>
#include <string.h>

static const char *const LIBRARIES[] = {
#ifdef __APPLE__
    "/opt/homebrew/lib/libfontconfig.1.dylib",
    "/usr/local/lib/libfontconfig.1.dylib",
#else
    "libfontconfig.so.1",
#endif
};

/* The little that is needed of fontconfig's interface, so that building needs none of its files. */
typedef struct FcConfig FcConfig;
typedef struct FcPattern FcPattern;
typedef struct FcCharSet FcCharSet;
typedef struct {
    int count;
    int capacity;
    FcPattern **fonts;
} FcFontSet;
enum {
    FC_MATCH_PATTERN = 0,
    FC_RESULT_MATCH = 0,
};

struct SystemFonts {
    FcConfig *(*FcInitLoadConfigAndFonts)(void);
    void (*FcConfigDestroy)(FcConfig *config);
    FcPattern *(*FcNameParse)(const char *name);
    int (*FcConfigSubstitute)(FcConfig *config, FcPattern *pattern, int kind);
    void (*FcDefaultSubstitute)(FcPattern *pattern);
    void (*FcPatternDestroy)(FcPattern *pattern);
    FcFontSet *(*FcFontSort)(FcConfig *config, FcPattern *pattern, int trim, FcCharSet **all,
                             int *result);
    void (*FcFontSetDestroy)(FcFontSet *set);
    int (*FcPatternGetCharSet)(const FcPattern *font, const char *key, int n, FcCharSet **value);
    int (*FcPatternGetString)(const FcPattern *font, const char *key, int n, const char **value);
    int (*FcPatternGetInteger)(const FcPattern *font, const char *key, int n, int *value);
    int (*FcCharSetHasChar)(const FcCharSet *set, uint32_t codepoint);
    FcConfig *config;
    FcFontSet *ranked[2]; /* regular and bold, the best first */
};

static bool load(void *library, const char *name, void *function) {
    void *address = SDL_LoadFunction(library, name);
    memcpy(function, (const void *)&address, sizeof address);
    return address != NULL;
}

#define LOAD(name) load(library, #name, (void *)&fonts->name)

/* The library stays loaded, since it keeps memory of its own to the end. */
SystemFonts *system_fonts_open(void) {
    void *library = NULL;
    for (int i = 0; !library && i < COUNT_OF(LIBRARIES); i++)
        library = SDL_LoadObject(LIBRARIES[i]);
    SystemFonts *fonts = NEW(SystemFonts);
    if (library && LOAD(FcInitLoadConfigAndFonts) && LOAD(FcConfigDestroy) && LOAD(FcNameParse) &&
        LOAD(FcConfigSubstitute) && LOAD(FcDefaultSubstitute) && LOAD(FcPatternDestroy) &&
        LOAD(FcFontSort) && LOAD(FcFontSetDestroy) && LOAD(FcPatternGetCharSet) &&
        LOAD(FcPatternGetString) && LOAD(FcPatternGetInteger) && LOAD(FcCharSetHasChar))
        fonts->config = fonts->FcInitLoadConfigAndFonts();
    if (fonts->config)
        return fonts;
    free(fonts);
    return NULL;
}

void system_fonts_close(SystemFonts *fonts) {
    for (int i = 0; i < COUNT_OF(fonts->ranked); i++) {
        if (fonts->ranked[i])
            fonts->FcFontSetDestroy(fonts->ranked[i]);
    }
    fonts->FcConfigDestroy(fonts->config);
    free(fonts);
}

static void rank(SystemFonts *fonts, bool bold) {
    FcPattern *wanted =
        memory_or_give_up(fonts->FcNameParse(bold ? "sans-serif:bold" : "sans-serif"));
    int result = 0;
    fonts->FcConfigSubstitute(fonts->config, wanted, FC_MATCH_PATTERN);
    fonts->FcDefaultSubstitute(wanted);
    fonts->ranked[bold] = fonts->FcFontSort(fonts->config, wanted, false, NULL, &result);
    fonts->FcPatternDestroy(wanted);
}

static const char *text_of(const SystemFonts *fonts, const FcPattern *font, const char *key) {
    const char *text = NULL;
    return fonts->FcPatternGetString(font, key, 0, &text) == FC_RESULT_MATCH ? text : "";
}

char *system_fonts_find(SystemFonts *fonts, uint32_t codepoint, bool bold, int *index) {
    if (!fonts->ranked[bold])
        rank(fonts, bold);
    const FcFontSet *ranked = fonts->ranked[bold];
    for (int i = 0; ranked && i < ranked->count; i++) {
        const FcPattern *font = ranked->fonts[i];
        FcCharSet *characters = NULL;
        if (fonts->FcPatternGetCharSet(font, "charset", 0, &characters) != FC_RESULT_MATCH ||
            !fonts->FcCharSetHasChar(characters, codepoint))
            continue;
        const char *format = text_of(fonts, font, "fontformat");
        if ((string_equal(format, "TrueType") || string_equal(format, "CFF")) &&
            fonts->FcPatternGetInteger(font, "index", 0, index) == FC_RESULT_MATCH)
            return string_copy(text_of(fonts, font, "file"));
    }
    return NULL;
}

#endif
