#include "app/driving.hpp"
#include "app/editor/editor_window.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"
#include "authoring/edits.hpp"
#include "authoring/templates.hpp"
#include "formats/skin_files.hpp"

#include <QApplication>

namespace skn::test {
namespace {

/// A stranger's skin whose strip is a picture of the user's.
class OutsideFiles : public InFolder {
protected:
    OutsideFiles() {
        photo = must(readFile(sourcePath("examples/skins/external.png")));
        write("Pictures/me.png", photo);
        skin = write("skin/s.skn", must(readFile(sourcePath("examples/skins/external.skn")))
                                       .replace("= external.png", "= ../Pictures/me.png"));
    }

    void openInStudio() {
        showAndActivate(studio);
        answering({}, [&] { must(studio.files().open(skin)); });
        ASSERT_FALSE(document.skin().tiles.empty());
    }

    const Answer no = withButton(QMessageBox::Cancel, "Pictures/me.png");
    const Answer yes = withButton(QMessageBox::Yes, "Pictures/me.png");
    QByteArray photo;
    QString skin;
    StudioWindow studio;
    StudioDocument& document = studio.document();
};

TEST_F(OutsideFiles, EveryCopyInTheStudioAsksAndANoLeavesNone) {
    const OpenedLinks opened;
    openInStudio();
    answering({withPath(path("out/a.skn")), no}, [&] {
        QDir().mkpath(path("out"));
        choose(studio, "saveAs");
    });
    for (const char* command : {"jsoko", "site", "paint", "exportWalls", "mirror"})
        answering({no}, [&] { choose(studio, command); });
    answering({no}, [&] { QTest::keyClick(studio.findChild<QComboBox*>("Image_File"), Qt::Key_Up); });
    EXPECT_FALSE(document.isModified());
    EXPECT_TRUE(opened.links.isEmpty());
    answering({}, [&] {
        QTest::keyClicks(studio.findChild<QLineEdit*>("Title"), "Mine");
        choose(studio, "save");
    });
    EXPECT_EQ(names("out"), QStringList());
    EXPECT_EQ(names("skin"), QStringList{"s.skn"});
}

TEST_F(OutsideFiles, OneYesIsEnough) {
    openInStudio();
    answering({yes}, [&] { QTest::keyClick(studio.findChild<QComboBox*>("Image_File"), Qt::Key_Up); });
    document.history().undo();
    answering({withPath(path("a.skn"))}, [&] { choose(studio, "saveAs"); });
    EXPECT_EQ(read("a.png"), photo);
}

TEST_F(OutsideFiles, ADraftHoldsNoCopyAndStillAsks) {
    openInStudio();
    QTest::keyClicks(studio.findChild<QLineEdit*>("Title"), "Mine");
    EXPECT_FALSE(orphanDraft("draft").contains(photo));
    StudioWindow next;
    showAndActivate(next);
    ASSERT_TRUE(next.document().recover());
    EXPECT_FALSE(next.document().skin().tiles.empty());
    answering({withPath(path("a.skn")), no}, [&] { choose(next, "saveAs"); });
    EXPECT_FALSE(pathExists(path("a.png")));
}

TEST_F(OutsideFiles, AnUndoAfterSavingElsewhereDoesNotBringItIn) {
    openInStudio();
    document.apply("Remove", [](SknFile& file) {
        file.removeImage(ImageRole::Strip);
        return Status();
    });
    answering({withPath(path("a.skn"))}, [&] { choose(studio, "saveAs"); });
    document.history().undo();
    EXPECT_THAT(studio.messages().text(), HasText("me.png"));
    EXPECT_FALSE(document.file().hasImage(ImageRole::Strip));
}

TEST_F(OutsideFiles, AnAtlasAsksBeforeItsSpritesAreTaken) {
    showAndActivate(studio);
    const QString atlas = write("skin/atlas.xml", R"(<TextureAtlas imagePath="../Pictures/me.png">
        <SubTexture name="floor" x="0" y="0" width="48" height="48"/></TextureAtlas>)");
    answering({no}, [&] { studio.files().takeDropped({atlas}); });
    EXPECT_FALSE(document.isOpen());
    answering({yes}, [&] { studio.files().takeDropped({atlas}); });
    EXPECT_EQ(document.skin().tiles.size(), 1U);
}

TEST_F(OutsideFiles, TheGameAndTheEditorAskBeforeTheyPublish) {
    PlayerWindow game;
    must(game.openSkin({skin}));
    game.resume();
    showAndActivate(game);
    answering({no}, [&] { choose(game, "site"); });
    answering({no}, [&] { game.exportPicture(path("position.svg")); });
    EXPECT_FALSE(pathExists(path("position.svg")));
    EditorWindow editor;
    editor.openLastSkin();
    showAndActivate(editor);
    answering({no}, [&] { choose(editor, "publish"); });
}

} // namespace
} // namespace skn::test
