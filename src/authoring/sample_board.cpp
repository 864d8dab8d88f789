#include "authoring/sample_board.hpp"

namespace skn {

Board sampleBoard() {
    // clang-format off
    const std::array<std::string, 9> rows{
        "#############",
        "#     #     #",
        "# ##  #  #  #",
        "# ##    ### #",
        "#   @ $. #  #",
        "### $*      #",
        "#    .  # ###",
        "###   #     #",
        "  ###########"};
    // clang-format on
    return Board::fromRows(rows);
}

} // namespace skn
