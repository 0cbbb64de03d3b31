/* JavaScript as Karel courses write it: a lexer, a parser, a resolver of names and a generator. */
#pragma once

#include "games/karel/lang/language.h"

extern const LanguageInfo javascript_language;
