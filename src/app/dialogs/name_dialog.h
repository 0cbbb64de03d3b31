/* OLD: the name prompt of games whose end card does not hold it yet. */
#pragma once

#include "engine/host.h"

typedef struct {
    Host *host;
    Result result;
    int64_t due;
} Offer;

typedef ARRAY(Offer) Offers;

void board_offer(Offers *offers, Host *host, const Result *result);
bool board_open_due_offers(Offers *offers, bool covered);
void board_settle_offers(Offers *offers, DialogStack *dialogs);
