#include "base/assets.h"

#include "base/str.h"

/* Written by the build. A NULL name ends it. */
extern const Asset embedded_assets[];

const Asset *asset_next(const char *prefix, const Asset *previous) {
    for (const Asset *asset = previous ? previous + 1 : embedded_assets; asset->name; asset++)
        if (string_starts_with(asset->name, prefix))
            return asset;
    return NULL;
}

const Asset *asset_find(const char *name) {
    const Asset *asset = asset_next(name, NULL);
    return asset && string_equal(asset->name, name) ? asset : NULL;
}
