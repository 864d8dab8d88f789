#include "app/driving.hpp"
#include "app/editor/editor_document.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_document.hpp"

/// tests/data/releases holds what users stored with each release. Never change those files: every later
/// release must open them.
namespace skn::test {
namespace {

class StoredByRelease1 : public InFolder {
protected:
    void restore(const QString& name, const QString& to) const {
        write(to, must(readFile(dataPath("releases/1.0/" + name))));
    }
};

TEST_F(StoredByRelease1, Skin) {
    const Skin skin = skinAt(dataPath("releases/1.0/skin.skn"));
    EXPECT_EQ(skin.description,
              (Description{"Größe", "The SknKit authors", "skins@example.com", "https://example.com"}));
    EXPECT_EQ(drawn({levelsAt(dataPath("faults/wall-joins.xsb")).levels[0].board}, skin),
              must(readImage(dataPath("releases/1.0/skin-drawn.png"))));
    EXPECT_FALSE(skin.background.isNull());
}

TEST_F(StoredByRelease1, SettingsAndProgress) {
    restore("settings.ini", Settings::defaultPath());
    restore("progress.sqlite", ProgressStore::defaultPath());
    PlayerWindow window;
    window.resume();
    Session& session = window.session();
    EXPECT_EQ(window.skin().skin().description.title, "Pixel");
    EXPECT_FALSE(window.settings().isOn(Settings::Switch::Animation));
    EXPECT_EQ(session.replayer().speed(), 10);
    EXPECT_EQ(session.index(), 1);

    // By its board, so that the bundled levels may change.
    window.openFile(dataPath("faults/open-room.xsb"));
    EXPECT_EQ(session.bests().value().byMoves.lurd, "rRR");
    window.openFile(dataPath("faults/wall-joins.xsb"));
    EXPECT_EQ(toLurd(session.field().game().history()), "ddd");
    EXPECT_EQ(session.field().game().played(), 2);
}

TEST_F(StoredByRelease1, UnsavedStudioWork) {
    restore("unsaved.draft", userDataFolder() + "/recovery/unsaved.draft");
    StudioDocument document;
    ASSERT_TRUE(document.recover());
    EXPECT_EQ(document.skin().description.title, "Unsaved");
    EXPECT_EQ(document.skin().tiles.size(), 7U);
}

class StoredByRelease2 : public InFolder {};

// Of two levels in Latin-1, the first got a wall and was moved down. Then a room was added.
TEST_F(StoredByRelease2, UnsavedEditorWork) {
    write(userDataFolder() + "/recovery/unsaved.levels",
          must(readFile(dataPath("releases/7bd2ef4/unsaved.levels"))));
    EditorDocument document;
    ASSERT_TRUE(document.recover());
    EXPECT_TRUE(document.isModified() && document.hasHome());
    EXPECT_EQ(document.name(), "pair.sok");
    EXPECT_EQ(document.index(), 2);
    Diagnostics ignored;
    must(document.save(must(document.filesAt(path("saved.sok"), ignored))));
    EXPECT_TRUE(read("saved.sok").startsWith("Collection: Pair\r\nAuthor: Zo\xEB\r\n"));
    EXPECT_TRUE(read("saved.sok").contains("5#\r\n#@$.#\r\n5#\r\n"));
    const std::vector<Level> levels = levelsAt(path("saved.sok")).levels;
    ASSERT_EQ(levels.size(), 3U);
    EXPECT_EQ(levels[0].title, "Second");
    EXPECT_EQ(levels[1].board, boardOf("#######|#@ $ .#|##    #|#######"));
    EXPECT_EQ(levels[1].saves.at(0).lurd, "rRR");
    EXPECT_EQ(levels[2].title, "Level 3");
}

} // namespace
} // namespace skn::test
