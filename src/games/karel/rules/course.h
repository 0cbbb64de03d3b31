/* The courses whose words Karel knows. */
#pragma once

/* Bits, so that several make a set. */
typedef enum {
    COURSE_STANFORD = 1, /* with stanCode and the others that use its library */
    COURSE_CODEHS = 2,
    COURSE_REEBORG = 4,
} KarelCourse;

enum { EVERY_COURSE = COURSE_STANFORD | COURSE_CODEHS | COURSE_REEBORG };

static inline const char *course_name(KarelCourse course) {
    return course == COURSE_CODEHS ? "CodeHS" : course == COURSE_REEBORG ? "Reeborg" : "Stanford";
}

/* What the course calls a beeper. An "s" makes it plural. */
static inline const char *course_noun(KarelCourse course) {
    return course == COURSE_CODEHS ? "ball" : "beeper";
}

/* The one to speak as, of the courses whose words a program uses. */
static inline KarelCourse course_of_set(unsigned courses) {
    if (courses & COURSE_CODEHS)
        return COURSE_CODEHS;
    return courses == COURSE_REEBORG ? COURSE_REEBORG : COURSE_STANFORD;
}
