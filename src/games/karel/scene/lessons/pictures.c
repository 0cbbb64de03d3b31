#include "games/karel/scene/lessons/pictures.h"

void karel_lesson_pictures_free(LessonPictures *pictures) {
    karel_preview_free(&pictures->preview);
    *pictures = (LessonPictures){0};
}

void karel_lesson_pictures_draw(LessonPictures *pictures, Ui *ui, Rect rect, const Lesson *lesson,
                                int world) {
    if (!ui->drawing)
        return;

    if (pictures->lesson != lesson || pictures->world != world) {
        const LessonWorld *files = &lesson->worlds[world];
        karel_stage_free(&pictures->preview.stage);
        pictures->lesson = lesson;
        pictures->world = world;
        karel_stage_read(&pictures->preview.stage, files->name, files->text, files->goal,
                         WORLD_DIALECT_JAVA, NULL);
    }
    karel_preview_draw(&pictures->preview, ui, rect);
}
