#pragma once

#include "formats/skin_format.hpp"
#include "levels/level_options.hpp"

#include <QSettings>

namespace skn {

/// A skin or a collection that was opened, and how to open it again.
struct Source {
    QString path; ///< Absolute, or a bundled name.
    ReadOptions options;
    int level = 1;  ///< For a collection: where the player was.
    QString legend; ///< For a collection.

    LevelOptions levelOptions() const { return {options.encoding, legend}; }
};

/// What the desktop app remembers, in an ini file. Its keys are a stored format: docs/library.md has the
/// promise.
class Settings {
public:
    enum class List { Skins, Collections };
    /// Those up to Welcome are on at first.
    enum class Switch {
        Animation,
        DeadlockWarning,
        AutoAdvance,
        Sound,
        Welcome,
        Ruler,
        ChequeredFloor,
        PushRuns
    };

    static QString defaultPath();
    explicit Settings(const QString& path = defaultPath());

    /// The most recent first.
    std::vector<Source> recent(List list);
    void remember(List list, const Source& source);
    /// What is remembered of this path or name, if anything.
    Source recall(List list, const QString& pathOrName);

    /// The user's word that a picture is a Common sheet holds in every window, until it is taken back.
    void setSheetChoice(const QString& skinPath, bool isSheet);
    ReadOptions withSheetChoice(const QString& skinPath, ReadOptions options) const;

    bool isOn(Switch which) const;
    void setOn(Switch which, bool on);

    int replaySpeed() const { return file_.value("player/replaySpeed", 6).toInt(); }
    void setReplaySpeed(int movesPerSecond) { store("player/replaySpeed", movesPerSecond); }
    /// How long one move takes on the screen, if the player has chosen that.
    std::optional<int> moveMilliseconds() const;
    void setMoveMilliseconds(int milliseconds) { store("player/moveMilliseconds", milliseconds); }
    /// Nothing stands for the action's default keys, and an empty list for no key.
    std::optional<QStringList> keysOf(const QString& action) const;
    void setKeysOf(const QString& action, const std::optional<QStringList>& keys);
    QByteArray playerGeometry() const { return file_.value("player/geometry").toByteArray(); }
    void setPlayerGeometry(const QByteArray& geometry) { store("player/geometry", geometry); }
    /// A code such as "de"; empty for the system's language.
    QString language() const { return file_.value("language").toString(); }
    void setLanguage(const QString& code) { store("language", code); }
    /// "light" or "dark"; empty for the system's.
    QString appearance() const { return file_.value("appearance").toString(); }
    void setAppearance(const QString& name) { store("appearance", name); }
    QString lastFolder(const QString& kind) const { return file_.value("folders/" + kind).toString(); }
    void setLastFolder(const QString& kind, const QString& folder) { store("folders/" + kind, folder); }
    bool storesDifficulties() const { return file_.value("editor/storeDifficulties").toBool(); }
    void setStoresDifficulties(bool on) { store("editor/storeDifficulties", on); }
    /// Empty for the system's own choice.
    QString paintProgram() const { return file_.value("studio/paintProgram").toString(); }
    void setPaintProgram(const QString& program) { store("studio/paintProgram", program); }

private:
    void store(const QString& key, const QVariant& value);

    QSettings file_;
};

} // namespace skn
