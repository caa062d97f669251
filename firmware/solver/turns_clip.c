#include "solver/turns_clip.h"

#include "solver/turns_pass.h"

/* Once the box is this tall, a further pass costs more than its box would save. */
#ifndef TALLEST_USEFUL_BOX
#define TALLEST_USEFUL_BOX 16
#endif

/* Widens `box` to hold the dirty tiles. Returns whether there are any. */
static OWN_FRAME bool enclose_dirty(const turns_maze_t *maze, turns_box_t *box)
{
    const uint8_t *dirty = maze->dirty;
    const uint8_t chunks = maze->chunks;
    const uint8_t bands = maze->bands;
    bool found = false;

    for (uint8_t band = 0; band < bands; band++) {
        uint8_t chunk = 0;
        do {
            const uint8_t strips = *dirty++;
            if (strips != 0) {
                box->strips[chunk & 1U] |= strips;
                if (band < box->first_band) {
                    box->first_band = band;
                }
                if (band > box->last_band) {
                    box->last_band = band;
                }
                found = true;
            }
        } while (++chunk != chunks);
    }
    return found;
}

void turns_clip_scout(const turns_maze_t *maze, turns_clip_t *clip, uint8_t passes)
{
    turns_box_t *box = clip->boxes;

    box->first_band = UINT8_MAX;
    box->last_band = box->strips[0] = box->strips[1] = 0;
    for (clip->count = 1;; clip->count++, box++) {
        const bool growing = enclose_dirty(maze, box);

        if (clip->count > 1) {
            box[-1].strips[0] = box->strips[0];
            box[-1].strips[1] = box->strips[1];
        }
        if (!growing || clip->count == TURNS_CLIP_BOXES || clip->count >= passes ||
            box->last_band - box->first_band >= TALLEST_USEFUL_BOX) {
            box->strips[0] = box->strips[1] = 0xFF;
            return;
        }
        box[1] = *box;
        turns_pass(maze);
    }
}

OWN_FRAME void turns_clip_apply(const turns_maze_t *maze, const turns_clip_t *clip,
                                uint8_t passes_after)
{
    if (passes_after >= clip->count) {
        return;
    }
    const turns_box_t *box = &clip->boxes[passes_after];
    uint8_t *dirty = maze->dirty;
    const uint8_t chunks = maze->chunks;
    const uint8_t bands = maze->bands;

    for (uint8_t band = 0; band < bands; band++) {
        uint8_t chunk = 0;
        do {
            if (*dirty != 0) {
                const bool inside = band >= box->first_band && band <= box->last_band;
                *dirty = (uint8_t)(inside ? *dirty & box->strips[chunk & 1U] : 0);
            }
            dirty++;
        } while (++chunk != chunks);
    }
}
