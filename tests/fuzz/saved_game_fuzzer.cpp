#include "engine/common/error.h"
#include "engine/sprouts/record/saved_game.h"

#include <cstdlib>

// A file is either refused, or opens as a game that is saved and opened again unchanged.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace napkin::sprouts;
    std::optional<SavedGame> opened;
    try {
        opened = readSavedGame({data, size});
    } catch (const napkin::Error&) {
        return 0;
    }
    if (readSavedGame(writeSavedGame(*opened)).game.latest().moves() !=
        opened->game.latest().moves()) {
        std::abort();
    }
    return 0;
}
