/* Finds the brace to blame. Counting braces shows a missing or a spare one only at the end of the
 * file, but indentation shows where the writer meant each block to end. A zeroed Braces is ready.
 */
#pragma once

#include "games/karel/lang/tokens.h"

typedef struct {
    const Token *unclosed; /* the first `{` whose `}` is less indented than its statement */
    const Token *early;    /* the first `}` that is more indented */
} Braces;

/* Of the token's line, in columns; -1 if the token is too far along it for that to tell much. */
int braces_indentation(const TokenReader *reader, const Token *token);

/* Takes the `}` for `open`, or fails. `owner` starts the statement that the block belongs to. */
void braces_close(Braces *braces, TokenReader *reader, const Token *owner, const Token *open);

_Noreturn void braces_fail_missing(const Braces *braces, const TokenReader *reader,
                                   const Token *open);
