package audio

/*
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// This is declared here because only go-sdl2 knows where SDL's headers are.
int Mix_RegisterEffect(int channel, void (*effect)(int, void *, int, void *), void (*done)(int, void *), void *data);
void fillBatch(uintptr_t player, uint8_t *bytes, int length);

typedef struct {
	uintptr_t player;
	int length, unread;
	uint8_t bytes[];
} Batch;

static void playBatch(int channel, void *stream, int length, void *data) {
	Batch *batch = data;
	for (uint8_t *next = stream; length > 0;) {
		if (batch->unread == 0) {
			fillBatch(batch->player, batch->bytes, batch->length);
			batch->unread = batch->length;
		}
		int count = length < batch->unread ? length : batch->unread;
		memcpy(next, batch->bytes + batch->length - batch->unread, count);
		next += count;
		length -= count;
		batch->unread -= count;
	}
}

static void freeBatch(int channel, void *batch) { free(batch); }

static void registerBatch(int channel, uintptr_t player, int length) {
	Batch *batch = malloc(sizeof(Batch) + length);
	if (batch == NULL) {
		return;
	}
	*batch = (Batch){player, length, 0};
	if (!Mix_RegisterEffect(channel, playBatch, freeBatch, batch)) {
		free(batch);
	}
}
*/
import "C"

import "runtime/cgo"

// batchBytes is how much music is computed at a time: four of SDL_mixer's buffers. Each call from
// its thread into Go wakes Go's own threads dozens of times, which can cost more than the music.
const (
	bytesPerSample = 4 // for both ears
	batchBytes     = 4 * bufferSamples * bytesPerSample
)

// playInBatches overwrites what a channel plays with the music of a player, until the
// channel is halted. If that cannot be done, the music is lost and the game goes on.
func playInBatches(channel int, player cgo.Handle) {
	C.registerBatch(C.int(channel), C.uintptr_t(player), batchBytes)
}
