/* DirectWrite's font fallback, which Windows has had since 8.1. */
#include "platform/system_fonts.h"

#ifdef _WIN32

#include "base/memory.h"

#define COBJMACROS
#define CONST_VTABLE
/* The system's headers have a type with the name of our constant. */
#define DECIMAL WINDOWS_DECIMAL
#include <initguid.h>

#include <dwrite_2.h>
#undef DECIMAL

#include <string.h>
#include <unistr.h>

struct SystemFonts {
    IDWriteFactory2 *factory;
    IDWriteFontFallback *fallback;
};

/* DirectWrite reads its text through an object of the caller's. This one holds one character. */
typedef struct {
    IDWriteTextAnalysisSource source;
    uint16_t units[2];
    UINT32 count;
    WCHAR locale[LOCALE_NAME_MAX_LENGTH];
} Question;

static HRESULT WINAPI query(IDWriteTextAnalysisSource *self, REFIID wanted, void **object) {
    const bool known = IsEqualIID(wanted, &IID_IDWriteTextAnalysisSource);
    *object = known ? self : NULL;
    return known ? S_OK : E_NOINTERFACE;
}

static ULONG WINAPI count_reference(IDWriteTextAnalysisSource *self) {
    (void)self;
    return 1;
}

static HRESULT WINAPI text_at(IDWriteTextAnalysisSource *self, UINT32 at, const WCHAR **text,
                              UINT32 *length) {
    const Question *question = (const Question *)self;
    *text = at < question->count ? question->units + at : NULL;
    *length = *text ? question->count - at : 0;
    return S_OK;
}

static HRESULT WINAPI text_before(IDWriteTextAnalysisSource *self, UINT32 at, const WCHAR **text,
                                  UINT32 *length) {
    const Question *question = (const Question *)self;
    *text = at > 0 && at <= question->count ? question->units : NULL;
    *length = *text ? at : 0;
    return S_OK;
}

static DWRITE_READING_DIRECTION WINAPI direction(IDWriteTextAnalysisSource *self) {
    (void)self;
    return DWRITE_READING_DIRECTION_LEFT_TO_RIGHT;
}

static HRESULT WINAPI locale_at(IDWriteTextAnalysisSource *self, UINT32 at, UINT32 *length,
                                const WCHAR **locale) {
    const Question *question = (const Question *)self;
    *length = question->count - at;
    *locale = question->locale;
    return S_OK;
}

static HRESULT WINAPI digits_at(IDWriteTextAnalysisSource *self, UINT32 at, UINT32 *length,
                                IDWriteNumberSubstitution **substitution) {
    *length = ((const Question *)self)->count - at;
    *substitution = NULL;
    return S_OK;
}

static const IDWriteTextAnalysisSourceVtbl QUESTION_METHODS = {
    .QueryInterface = query,
    .AddRef = count_reference,
    .Release = count_reference,
    .GetTextAtPosition = text_at,
    .GetTextBeforePosition = text_before,
    .GetParagraphReadingDirection = direction,
    .GetLocaleName = locale_at,
    .GetNumberSubstitution = digits_at,
};

static void release(void *object) {
    if (object)
        IUnknown_Release((IUnknown *)object);
}

void system_fonts_close(SystemFonts *fonts) {
    release(fonts->fallback);
    release(fonts->factory);
    free(fonts);
}

SystemFonts *system_fonts_open(void) {
    const HMODULE library = LoadLibraryExW(L"dwrite.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    const FARPROC address = library ? GetProcAddress(library, "DWriteCreateFactory") : NULL;
    HRESULT(WINAPI * create)(DWRITE_FACTORY_TYPE, REFIID, void **) = NULL;
    memcpy(&create, &address, sizeof create);
    SystemFonts *fonts = NEW(SystemFonts);
    if (create &&
        SUCCEEDED(
            create(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory2, (void **)&fonts->factory)) &&
        SUCCEEDED(IDWriteFactory2_GetSystemFontFallback(fonts->factory, &fonts->fallback)))
        return fonts;
    system_fonts_close(fonts);
    return NULL;
}

static char *path_of(IDWriteFontFace *face) {
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    const void *key = NULL;
    UINT32 key_size = 0;
    UINT32 files = 1;
    WCHAR path[MAX_PATH];
    const bool found = SUCCEEDED(IDWriteFontFace_GetFiles(face, &files, &file)) &&
                       SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
                       SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
                       SUCCEEDED(IDWriteFontFileLoader_QueryInterface(
                           loader, &IID_IDWriteLocalFontFileLoader, (void **)&local)) &&
                       SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size,
                                                                               path, MAX_PATH));
    release(local);
    release(loader);
    release(file);
    /* HarfBuzz opens only ASCII paths, and a user's own fonts lie under the user's name. */
    if (found)
        GetShortPathNameW(path, path, MAX_PATH);
    size_t length = 0;
    return found ? (char *)u16_to_u8(path, u16_strlen(path) + 1, NULL, &length) : NULL;
}

/* The fallback knows the fonts that come with Windows, but not those that the user has added. */
static IDWriteFont *any_installed(const SystemFonts *fonts, uint32_t codepoint,
                                  DWRITE_FONT_WEIGHT weight) {
    IDWriteFontCollection *all = NULL;
    IDWriteFont *font = NULL;
    IDWriteFactory2_GetSystemFontCollection(fonts->factory, &all, FALSE);
    for (UINT32 i = 0; all && !font && i < IDWriteFontCollection_GetFontFamilyCount(all); i++) {
        IDWriteFontFamily *family = NULL;
        BOOL has_it = FALSE;
        if (SUCCEEDED(IDWriteFontCollection_GetFontFamily(all, i, &family)) &&
            SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
                family, weight, DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font)))
            IDWriteFont_HasCharacter(font, codepoint, &has_it);
        release(family);
        if (!has_it) {
            release(font);
            font = NULL;
        }
    }
    release(all);
    return font;
}

char *system_fonts_find(SystemFonts *fonts, uint32_t codepoint, bool bold, int *index) {
    Question question = {.source = {.lpVtbl = &QUESTION_METHODS}};
    question.count = (UINT32)u16_uctomb(question.units, codepoint, COUNT_OF(question.units));
    GetUserDefaultLocaleName(question.locale, COUNT_OF(question.locale));
    IDWriteFont *font = NULL;
    IDWriteFontFace *face = NULL;
    UINT32 mapped = 0;
    FLOAT scale = 1;
    char *path = NULL;
    const DWRITE_FONT_WEIGHT weight =
        bold ? DWRITE_FONT_WEIGHT_SEMI_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
    IDWriteFontFallback_MapCharacters(fonts->fallback, &question.source, 0, question.count, NULL,
                                      L"Segoe UI", weight, DWRITE_FONT_STYLE_NORMAL,
                                      DWRITE_FONT_STRETCH_NORMAL, &mapped, &font, &scale);
    if (!font)
        font = any_installed(fonts, codepoint, weight);
    if (font && SUCCEEDED(IDWriteFont_CreateFontFace(font, &face))) {
        *index = (int)IDWriteFontFace_GetIndex(face);
        path = path_of(face);
    }
    release(face);
    release(font);
    return path;
}

#endif
