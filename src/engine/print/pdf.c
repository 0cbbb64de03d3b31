#include "engine/print/pdf.h"

#include "base/file.h"
#include "engine/print/chains.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>

typedef struct {
    Page page;
    cairo_t *cairo;
    ARRAY(cairo_font_face_t *) faces; /* by FontFile.number; NULL until one is used */
    PdfWriter write;
    void *context;
    bool stopped;
} Pdf;

static void set_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgb(cairo, (uint8_t)(color >> COLOR_RED_SHIFT) / (double)COLOR_FULL,
                         (uint8_t)(color >> COLOR_GREEN_SHIFT) / (double)COLOR_FULL,
                         (uint8_t)color / (double)COLOR_FULL);
}

static void stroke(Page *page, const PageLine *lines, size_t count, float width, Color color) {
    cairo_t *cairo = ((Pdf *)page)->cairo;
    for (const PageLine *line = lines; line < lines + count; line++) {
        if (line == lines || !page_points_meet(line[-1].to, line->from))
            cairo_move_to(cairo, line->from.x, line->from.y);
        if (line->radius > 0)
            (line->sweep > 0 ? cairo_arc : cairo_arc_negative)(
                cairo, line->center.x, line->center.y, line->radius, line->angle,
                line->angle + line->sweep);
        else
            cairo_line_to(cairo, line->to.x, line->to.y);
    }
    set_color(cairo, color);
    cairo_set_line_width(cairo, width);
    /* Cairo works out each round end to find the box of a stroke, which takes most of the time. The
     * file has the same path however roughly that is done. */
    const double tolerance = cairo_get_tolerance(cairo);
    cairo_set_tolerance(cairo, width);
    cairo_stroke(cairo);
    cairo_set_tolerance(cairo, tolerance);
}

static void fill(Page *page, const Vec *corners, int count, Color color) {
    cairo_t *cairo = ((Pdf *)page)->cairo;
    for (int i = 0; i < count; i++)
        cairo_line_to(cairo, corners[i].x, corners[i].y);
    set_color(cairo, color);
    cairo_fill(cairo);
}

static void close_library(void *library) {
    FT_Done_FreeType(library);
}

/* Cairo keeps a face for a while after its last use, so each has a FreeType of its own, which goes
 * with it. NULL for a file that FreeType cannot open. */
static cairo_font_face_t *open_face(const FontFile *file) {
    static const cairo_user_data_key_t LIBRARY_KEY;
    FT_Library library = NULL;
    FT_Face face = NULL;
    if (FT_Init_FreeType(&library) != 0)
        return NULL;
    if (FT_New_Memory_Face(library, file->bytes, (FT_Long)file->length, file->index, &face) != 0) {
        close_library(library);
        return NULL;
    }
    cairo_font_face_t *opened = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(opened, &LIBRARY_KEY, library, close_library);
    return opened;
}

static cairo_font_face_t *face_of(Pdf *pdf, const FontFile *file) {
    while (pdf->faces.count <= (size_t)file->number)
        ARRAY_PUSH(&pdf->faces, NULL);
    cairo_font_face_t **face = &pdf->faces.items[file->number];
    if (!*face)
        *face = open_face(file);
    return *face;
}

/* Which bytes each group of glyphs stands for, in the order of the text. That is what lets a viewer
 * search and copy it. Returns their number. */
static int find_clusters(const TextRun *run, const TextGlyph *glyphs,
                         cairo_text_cluster_t *clusters) {
    int count = 0;
    size_t start = run->start;
    for (size_t i = 0; i < run->glyph_count; i++) {
        const size_t cluster = glyphs[run->right_to_left ? run->glyph_count - 1 - i : i].cluster;
        if (count > 0 && cluster > start) {
            clusters[count - 1].num_bytes = (int)(cluster - start);
            start = cluster;
            count++;
        }
        count = MAX(count, 1);
        clusters[count - 1].num_glyphs++;
    }
    clusters[count - 1].num_bytes = (int)(run->end - start);
    return count;
}

static void show_run(cairo_t *cairo, const TextLayout *layout, const TextRun *run, float size,
                     Vec at) {
    const TextGlyph *shaped = &layout->glyphs.items[run->first_glyph];
    cairo_glyph_t *glyphs = memory_new(run->glyph_count, sizeof *glyphs);
    cairo_text_cluster_t *clusters = memory_new(run->glyph_count, sizeof *clusters);
    for (size_t i = 0; i < run->glyph_count; i++) {
        glyphs[i] = (cairo_glyph_t){
            .index = shaped[i].id, .x = at.x + shaped[i].x * size, .y = at.y + shaped[i].y * size};
    }
    const int cluster_count = find_clusters(run, shaped, clusters);
    cairo_show_text_glyphs(cairo, layout->text + run->start, (int)(run->end - run->start), glyphs,
                           (int)run->glyph_count, clusters, cluster_count,
                           run->right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
    free(glyphs);
    free(clusters);
}

static void text(Page *page, const TextLayout *layout, float size, Vec at, Color color) {
    Pdf *pdf = (Pdf *)page;
    set_color(pdf->cairo, color);
    cairo_set_font_size(pdf->cairo, size);
    for (size_t i = 0; i < layout->runs.count; i++) {
        const TextRun *run = &layout->runs.items[i];
        if (run->glyph_count == 0 || !face_of(pdf, run->font))
            continue;
        cairo_set_font_face(pdf->cairo, face_of(pdf, run->font));
        show_run(pdf->cairo, layout, run, size, at);
    }
}

static cairo_status_t pass_on(void *context, const unsigned char *bytes, unsigned length) {
    Pdf *pdf = context;
    pdf->stopped = pdf->stopped || !pdf->write(pdf->context, (const char *)bytes, length);
    return pdf->stopped ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

static bool draw_pages(Pdf *pdf, const Printout *printout, Progress progress, Error *error) {
    cairo_set_line_cap(pdf->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pdf->cairo, CAIRO_LINE_JOIN_ROUND);
    for (int i = 0; i < printout->page_count && !pdf->stopped; i++) {
        if (!progress_report(progress, (double)i / printout->page_count))
            return error_set(error, "the writing was cancelled");
        if (!printout->draw(printout->context, &pdf->page, i, error))
            return false;
        cairo_show_page(pdf->cairo);
        fonts_trim(pdf->page.fonts);
    }
    return true;
}

bool pdf_write(const Printout *printout, PdfWriter write, void *context, Progress progress,
               Error *error) {
    static const PageVtable VTABLE = {.stroke = stroke, .fill = fill, .text = text};
    Pdf pdf = {.page = {.vtable = &VTABLE, .fonts = fonts_create(error), .size = printout->size},
               .write = write,
               .context = context};
    if (!pdf.page.fonts)
        return false;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(pass_on, &pdf, printout->size.x, printout->size.y);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printout->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Quadrille");
    pdf.cairo = cairo_create(surface);
    const bool drawn = draw_pages(&pdf, printout, progress, error);
    cairo_status_t status = cairo_status(pdf.cairo);
    cairo_destroy(pdf.cairo);
    cairo_surface_finish(surface);
    status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    for (size_t i = 0; i < pdf.faces.count; i++)
        cairo_font_face_destroy(pdf.faces.items[i]);
    ARRAY_FREE(&pdf.faces);
    fonts_destroy(pdf.page.fonts);
    return drawn &&
           (pdf.stopped || status == CAIRO_STATUS_SUCCESS ||
            error_set(error, "the PDF could not be made: %s", cairo_status_to_string(status)));
}

bool pdf_to_stream(void *context, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, context) == length;
}

bool pdf_write_file(const Printout *printout, const char *path, Progress progress, Error *error) {
    FileWriter writer;
    if (!file_writer_open(&writer, path, error))
        return false;
    if (pdf_write(printout, pdf_to_stream, writer.stream, progress, error))
        return file_writer_commit(&writer, error);
    file_writer_abandon(&writer);
    return false;
}
