// Draws a position in a skin:  draw SKIN OUT.png
#include <sknkit/skin.hpp>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: draw SKIN OUT.png\n";
        return 2;
    }
    const auto skin = sknkit::Skin::load(argv[1]);
    const auto board = sknkit::Board::fromText("######\n#@$ .#\n######")->afterMoves("R");
    const auto picture = skin.and_then([&](const sknkit::Skin& each) { return each.draw(*board, 48); });
    if (!picture) {
        std::cerr << picture.error().text.toStdString() << '\n';
        return 1;
    }
    std::cout << "The man is drawn as " << sknkit::Skin::keyAt(*board, {2, 1}).toStdString() << '\n';
    return picture->save(argv[2]) ? 0 : 1;
}
