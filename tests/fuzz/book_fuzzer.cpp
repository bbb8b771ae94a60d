// Reads a book, with tildes for its line breaks. One that reads must also read once rewritten.

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/book/book_writer.h"

#include <cstdlib>
#include <optional>

using namespace napkin;
using namespace napkin::sprouts::solver_detail;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string text(data, data + size);
    std::ranges::replace(text, '~', '\n');
    std::optional<ProofBook> book;
    std::shared_ptr<ReducedTrees> trees;
    try {
        trees = book.emplace(text).makeTrees();
    } catch (const Error&) {
        return 0;
    }
    const std::string rewritten =
        writeBook(book->header(), book->pendants(), book->entries(), *trees);
    if (ProofBook(rewritten, ProofBook::Source::Shipped).entries().size() !=
        book->entries().size()) {
        std::abort();
    }
    return 0;
}
