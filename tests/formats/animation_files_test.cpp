#include "io/animations.hpp"
#include "io/zip_maker.hpp"
#include "slicing/art_source.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

class AnimationFiles : public WithProgram {
protected:
    static QByteArray sample(const QString& name) {
        return must(readFile(dataPath("fuzz/animation/" + name)));
    }

    /// A GIF of this size whose frames each paint one pixel.
    static QByteArray longGif(int frames, const QByteArray& size) {
        const QByteArray frame = QByteArray::fromHex("2c 0000 0000 0100 0100 00 02 02 4401 00");
        return "GIF89a" + QByteArray::fromHex(size + "800000 000000 ffffff") + frame.repeated(frames) + ';';
    }

    void expectFramesOfPillow(const QString& file) const {
        const Outcome outcome =
            run(python, {"-c",
                         "import sys\nfrom PIL import Image, ImageSequence\n"
                         "for n, frame in enumerate(ImageSequence.Iterator(Image.open(sys.argv[1]))):\n"
                         "    frame.convert('RGBA').save(f'{n}.png')\nprint(n + 1)",
                         file});
        const std::vector<QImage> frames = must(decodeFrames(must(readFile(file)), {file}));
        ASSERT_EQ(frames.size(), outcome.out.trimmed().toULong()) << outcome.err.toStdString();
        for (std::size_t at = 0; at < frames.size(); ++at)
            EXPECT_EQ(largestGap(frames[at], image(QString::number(at) + ".png")), 0)
                << file.toStdString() << at;
    }

    Diagnostics warnings;
};

TEST_F(AnimationFiles, FramesAreComposedAsPillowDoes) {
    for (const char* name : {"disposals.gif", "disposals.png"})
        expectFramesOfPillow(write(name, sample(name)));
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString& file : pathsIn(sharedPath("art/cat-gifs")))
        expectFramesOfPillow(file);
}

TEST_F(AnimationFiles, AnApngsPosterIsNoFrameAndFaintPixelsAreBlended) {
    const std::vector<QImage> frames = must(decodeFrames(sample("poster.png"), {}));
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(must(decodeFirstFrame(sample("poster.png"), {})), flatImage(0xFFFF0000, {4, 4}));
    EXPECT_EQ(frames[1].pixel(0, 0), 0xFF7F0080);
    EXPECT_EQ(frames[1].pixel(1, 0), 0xFFFF0000);
}

TEST_F(AnimationFiles, GiveTheirFramesAloneInAFolderAndInAZip) {
    const QByteArray gif = sample("disposals.gif");
    write("art/walk.gif", gif);
    for (const QString& source :
         {write("walk.gif", gif), path("art"), write("a.zip", zipOf({{"walk.gif", gif}}))}) {
        const ArtSource art = must(loadArt(source, {}, warnings));
        ASSERT_EQ(art.sprites.size(), 1U);
        EXPECT_EQ(art.sprites[0].name, "walk.gif");
        EXPECT_EQ(must(art.sprites[0].frames()), must(decodeFrames(gif, {})));
    }
    const ArtSource sheet = must(loadArt(path("walk.gif"), {.cell = QSize(2, 2)}, warnings));
    EXPECT_EQ(must(sheet.sprites.at(3).frames()).at(1), must(decodeFrames(gif, {}))[1].copy(2, 2, 2, 2));
}

TEST_F(AnimationFiles, TooManyOrTooLargeOrDamagedFramesAreRefused) {
    EXPECT_EQ(must(decodeFrames(longGif(1000, "01000100"), {})).size(), 1000U);
    EXPECT_THAT(decodeFrames(longGif(3000, "01000100"), {}).error().message,
                HasText("more frames than the limit of 1000"));
    EXPECT_EQ(errorCode(decodeFrames(longGif(100, "00100010"), {})), "image-too-large");
    EXPECT_EQ(errorCode(decodeFrames(sample("disposals.gif").chopped(9), {})), "image-cut-short");
    EXPECT_THAT(decodeFrames(sample("disposals.png").replace("fdAT", "fdAX"), {}).error().message,
                HasText("missing or damaged"));
}

} // namespace
} // namespace skn::test
