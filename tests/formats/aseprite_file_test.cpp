#include "slicing/art_source.hpp"
#include "support/skins.hpp"

#include <QtEndian>

namespace skn::test {
namespace {

class AsepriteFiles : public InFolder {
protected:
    Result<ArtSource> load(const QByteArray& bytes, const SliceOptions& options = {}) {
        return loadArt(write("hero.aseprite", bytes), options, warnings);
    }
    QString refusalOf(const QByteArray& bytes) {
        const Result<ArtSource> source = load(bytes);
        return source ? QString() : source.error().message;
    }

    static QByteArray withWord(QByteArray bytes, qsizetype at, int word) {
        qToLittleEndian<quint16>(word, bytes.data() + at);
        return bytes;
    }
    /// A layer's flags lie 18 bytes before its name, its type 16, and its blend mode 8.
    QByteArray withLayerField(const char* name, int before, int word) const {
        return withWord(layers, layers.indexOf(name) - before, word);
    }

    static constexpr QRgb red = 0xFFFF0000;
    /// Two frames of 4x4: red ground, and in a group the half see-through layer "top".
    const QByteArray layers = must(readFile(dataPath("fuzz/aseprite/layers.aseprite")));
    Diagnostics warnings;
};

TEST_F(AsepriteFiles, LayersAreFlattenedAndTagsAndSlicesAreNames) {
    const ArtSource source = must(load(layers));
    ASSERT_EQ(source.sprites.size(), 3U);
    const QImage first = must(source.sprites[0].load());
    EXPECT_EQ(first.pixel(1, 2), 0xFF7F0080);
    EXPECT_EQ(first.pixel(2, 2), red);
    EXPECT_EQ(must(source.sprites[1].load()), flatImage(red, {4, 4}))
        << "a linked cel, and one put behind it";
    EXPECT_EQ(source.sprites[1].name, "hero 1.aseprite");
    EXPECT_EQ(source.sprites[1].aliases, QStringList("man left_1"));
    EXPECT_EQ(source.sprites[2].name, "floor");
    EXPECT_EQ(must(source.sprites[2].load()), first.copy(1, 1, 2, 2));
    EXPECT_TRUE(warnings.all().empty());
}

TEST_F(AsepriteFiles, HiddenAndReferenceLayersAreLeftOut) {
    for (const QByteArray& bytes :
         {withLayerField("top", 18, 0), withLayerField("top", 18, 65), withLayerField("group", 18, 0)})
        EXPECT_EQ(must(must(load(bytes)).sprites[0].load()), flatImage(red, {4, 4}));
}

TEST_F(AsepriteFiles, TheClearIndexIsSolidOnlyInABackgroundAndOneFrameCanBeCut) {
    const QByteArray indexed = must(readFile(dataPath("fuzz/aseprite/indexed.ase")));
    EXPECT_EQ(must(load(indexed)).sheet.pixel(0, 0), red);
    const ArtSource cut =
        must(load(withWord(indexed, indexed.indexOf("back") - 18, 1), {.cell = QSize(2, 2)}));
    EXPECT_EQ(cut.sprites.size(), 4U);
    EXPECT_EQ(cut.sheet.pixel(0, 0), 0U);
    EXPECT_EQ(cut.sheet.pixel(1, 0), 0xFF0000FF);
}

TEST_F(AsepriteFiles, WhatIsNotReadIsAnErrorThatNamesTheLayer) {
    const QByteArray multiplied = withLayerField("top", 8, 1);
    EXPECT_THAT(refusalOf(multiplied), testing::AllOf(HasText("top"), HasText("blend mode")));
    EXPECT_THAT(refusalOf(withLayerField("ground", 16, 2)),
                testing::AllOf(HasText("ground"), HasText("tile map")));
    EXPECT_EQ(refusalOf(withWord(multiplied, layers.indexOf("top") - 18, 0)), "") << "it is hidden";
}

TEST_F(AsepriteFiles, ADamagedOrOversizedFileIsRefusedWithItsCause) {
    for (qsizetype size = 6; size < layers.size(); size += 23)
        EXPECT_THAT(refusalOf(layers.left(size)), HasText("cut short")) << size;
    EXPECT_THAT(refusalOf(withWord(withWord(layers, 8, 60'000), 10, 60'000)), HasText("64 megapixels"));
    const qsizetype pixels = layers.indexOf("\x78\x9C");
    EXPECT_THAT(refusalOf(withWord(layers, pixels - 2, 3)),
                testing::AllOf(HasText("damaged"), HasText("ground")));
    EXPECT_THAT(refusalOf(withWord(withWord(layers, pixels - 4, 60'000), pixels - 2, 60'000)),
                testing::AllOf(HasText("64 megapixels"), HasText("ground")));
}

TEST_F(AsepriteFiles, AsepritesOwnTestFilesAreRead) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString& file : pathsIn(sharedPath("art/aseprite"), {"*.aseprite"}))
        EXPECT_EQ(errorCode(loadArt(file, {}, warnings)), file.contains("tilemap") ? "bad-atlas" : "")
            << file.toStdString();
    QStringList names;
    const ArtSource tagged = must(loadArt(sharedPath("art/aseprite/tags3.aseprite"), {}, warnings));
    for (const ArtSprite& sprite : tagged.sprites)
        names << sprite.aliases;
    EXPECT_THAT(names.join(' '),
                testing::AllOf(HasText("forward_0 forward_1"), HasText("reverse_1 reverse_0")));
}

} // namespace
} // namespace skn::test
