#include "io/animations.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <sknkit/batch.hpp>

#include <QPainter>

#include <random>

namespace skn::test {
namespace {

constexpr const char* yard = " ######\n##   ##\n#@ $.##\n#*## #\n#### #\n   ###\n";

QImage overBlack(const QImage& image) {
    QImage plain(image.size(), QImage::Format_RGB32);
    plain.fill(Qt::black);
    QPainter(&plain).drawImage(0, 0, image);
    return plain.convertToFormat(QImage::Format_ARGB32);
}

class DrawLists : public WithProgram {
protected:
    /// One of each format, with a background, and with tall sprites.
    QStringList everyKindOfSkin() const {
        ok({"convert", "warehouse", "--tile", "48", "-o", "sheet.png"});
        ok({"convert", "slate", "--to", "jsoko", "-o", "jsoko/skin.ini"});
        Skin patterned = largeSkin();
        patterned.background = skinAt("pixel").imageOf(Slot::Pack).copy(1, 2, 5, 7);
        QStringList skins{"warehouse", "garden", path("sheet.png"), path("jsoko/skin.ini"),
                          write("large.skn", sknFileOf(patterned).bytes())};
        // The formats that are only read.
        skins << pathsIn(sharedPath("skins/sokobanpp")).mid(0, 1)
              << pathsIn(sharedPath("skins/boxman"), {"*.bmp"}).mid(0, 1);
        return skins;
    }
};

TEST_F(DrawLists, GiveExactlyThePicture) {
    const sknkit::Board board = sknkit::Board::fromText(yard)->afterMoves("rR").value();
    for (const QString& skin : everyKindOfSkin()) {
        const sknkit::Renderer renderer =
            sknkit::Renderer::create(sknkit::Skin::load(skin).value(), 37).value();
        const QImage texture = renderer.texture()->convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (const double time : {0.0, 0.4, 1.0}) {
            const sknkit::DrawList list = renderer.drawList(board, time).value();
            QImage image(list.size, QImage::Format_ARGB32_Premultiplied);
            image.fill(0U);
            QPainter painter(&image);
            for (const sknkit::Sprite& sprite : list.sprites)
                painter.drawImage(sprite.target, texture, sprite.source);
            painter.end();
            EXPECT_EQ(largestGap(overBlack(image), overBlack(renderer.draw(board, time).value())), 0)
                << skin.toStdString() << time;
        }
    }
}

TEST_F(DrawLists, TheSdlExampleShowsTheFramesOfRenderAndAnimate) {
    // SDL blends with straight alpha, and rounds down twice for each sprite.
    constexpr int rounding = 4;
    write("a.xsb", yard);
    qputenv("SDL_VIDEODRIVER", "dummy");
    for (const QString& skin : everyKindOfSkin()) {
        SCOPED_TRACE(skin.toStdString());
        // The first step is into a wall, and the second against a box that cannot move.
        const Outcome played = run(SDL_EXAMPLE_PATH, {skin, "a.xsb", "udrR", "frame"});
        ASSERT_EQ(played.out.trimmed(), "Solved") << played.err.toStdString();
        const QStringList common{"a.xsb", "--skin", skin, "--tile", "48", "--moves", "rR", "--force"};
        ok(QStringList{"animate", "-o", "a.apng"} + common);
        ok(QStringList{"render", "-o", "a.png"} + common);
        const std::vector<QImage> frames = must(decodeFrames(read("a.apng"), {}));
        ASSERT_EQ(frames.size(), 9U);
        for (std::size_t frame = 0; frame < frames.size(); ++frame)
            EXPECT_LE(largestGap(image(qformat("frame{}.bmp", frame)), overBlack(frames[frame])), rounding)
                << frame;
        EXPECT_LE(largestGap(image("frame8.bmp"), overBlack(image("a.png"))), rounding);
    }
}

TEST_F(DrawLists, ABatchShowsWhatARendererWouldAfterAnyMoves) {
    const std::vector<sknkit::Board> levels{
        sknkit::Board::fromText("#######\n#  .  #\n#@$ $.#\n#     #\n#######").value(),
        sknkit::Board::fromText("#######\n#. $  #\n## $@.#\n#     #\n#######").value()};
    std::mt19937 random(25);
    for (const QString& skin : everyKindOfSkin()) {
        const sknkit::Renderer renderer =
            sknkit::Renderer::create(sknkit::Skin::load(skin).value(), 9).value();
        sknkit::Batch batch = sknkit::Batch::create(levels, 2, renderer).value();
        const auto [height, width, channels] = batch.shape();
        for (int step = 0; step < 60; ++step) {
            ASSERT_TRUE(step % 20 == 19 ? batch.start(1, step / 20 % 2)
                                        : batch.step(1, static_cast<sknkit::Batch::Direction>(random() % 4)));
            const sknkit::Board board = batch.board(1).value();
            const QImage seen(batch.observations() + height * width * channels, width, height,
                              width * channels, QImage::Format_RGB888);
            const QImage drawn =
                overBlack(renderer.draw(board).value()).copy({renderer.drawList(board)->origin, seen.size()});
            ASSERT_EQ(largestGap(overBlack(seen), drawn), 0)
                << skin.toStdString() << ' ' << board.lurd().toStdString();
        }
    }
}

} // namespace
} // namespace skn::test
