/* How sure a reader is that a file is of its kind. The surest gets it, and is the one to explain
 * what is wrong with it. */
#pragma once

typedef enum { CLAIM_NO, CLAIM_PERHAPS, CLAIM_BY_CONTENT, CLAIM_BY_NAME } Claim;
