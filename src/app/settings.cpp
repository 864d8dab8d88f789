#include "app/settings.hpp"

#include "formats/catalog.hpp"
#include "io/files.hpp"
#include "io/system.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

QString settingsKey(Settings::List list) {
    return list == Settings::List::Skins ? "skins" : "collections";
}

QString settingsKey(Settings::Switch which) {
    constexpr std::array names{"player/animation",      "player/deadlockWarning", "player/autoAdvance",
                               "player/sound",          "player/welcome",         "player/ruler",
                               "player/chequeredFloor", "player/pushRuns"};
    return names[static_cast<std::size_t>(which)];
}

/// One name for a sheet, whether it is given by itself, by its folder or by its zip.
QString sheetNameOf(const QString& skinPath) {
    return absolutePath(locateSkin(skinPath).value_or(skinPath));
}

} // namespace

QString Settings::defaultPath() {
    return os::settingsHome() + "/sknkit/settings.ini";
}

Settings::Settings(const QString& path) : file_(path, QSettings::IniFormat) {}

void Settings::store(const QString& key, const QVariant& value) {
    constexpr int formatVersion = 1;
    if (!file_.contains("version"))
        file_.setValue("version", formatVersion);
    file_.setValue(key, value);
}

std::vector<Source> Settings::recent(List list) {
    std::vector<Source> sources;
    const int count = file_.beginReadArray(settingsKey(list));
    for (int index = 0; index < count; ++index) {
        file_.setArrayIndex(index);
        if (!file_.contains("path"))
            break;
        const QSize grid = file_.value("grid").toSize();
        sources.push_back(
            {file_.value("path").toString(),
             {file_.value("encoding").toString(), grid.isEmpty() ? std::nullopt : std::optional(grid)},
             file_.value("level", 1).toInt(),
             file_.value("legend").toString()});
    }
    file_.endArray();
    return sources;
}

void Settings::remember(List list, const Source& source) {
    constexpr int mostRemembered = 100;
    std::vector<Source> sources = recent(list);
    std::erase_if(sources, [&](const Source& each) { return each.path == source.path; });
    sources.insert(sources.begin(), source);
    const int count = std::min(static_cast<int>(sources.size()), mostRemembered);
    for (int index = 0; index < count; ++index) {
        const QString entry = qformat("{}/{}/", settingsKey(list), index + 1);
        store(entry + "path", sources[index].path);
        store(entry + "encoding", sources[index].options.encoding);
        if (list == List::Skins) {
            store(entry + "grid", sources[index].options.grid.value_or(QSize(0, 0)));
        } else {
            store(entry + "level", sources[index].level);
            store(entry + "legend", sources[index].legend);
        }
    }
    store(settingsKey(list) + "/size", count);
}

Source Settings::recall(List list, const QString& pathOrName) {
    const bool isPath = isRegularFile(pathOrName) || (list == List::Collections && isLevelFolder(pathOrName));
    const QString path = isPath ? absolutePath(pathOrName) : pathOrName;
    for (const Source& source : recent(list))
        if (source.path == path)
            return source;
    return {path};
}

void Settings::setSheetChoice(const QString& skinPath, bool isSheet) {
    const QString name = sheetNameOf(skinPath);
    QStringList sheets = file_.value("sheets").toStringList();
    sheets.removeAll(name);
    if (isSheet)
        sheets << name;
    if (sheets.isEmpty())
        file_.remove("sheets");
    else
        store("sheets", sheets);
}

ReadOptions Settings::withSheetChoice(const QString& skinPath, ReadOptions options) const {
    if (const QStringList sheets = file_.value("sheets").toStringList(); !sheets.isEmpty())
        options.isSheet = options.isSheet || sheets.contains(sheetNameOf(skinPath));
    return options;
}

std::optional<int> Settings::moveMilliseconds() const {
    const int milliseconds = file_.value("player/moveMilliseconds").toInt();
    return milliseconds > 0 ? std::optional(milliseconds) : std::nullopt;
}

std::optional<QStringList> Settings::keysOf(const QString& action) const {
    const QString key = "keys/" + action;
    return file_.contains(key) ? std::optional(file_.value(key).toStringList()) : std::nullopt;
}

void Settings::setKeysOf(const QString& action, const std::optional<QStringList>& keys) {
    if (!keys)
        file_.remove("keys/" + action);
    else // Qt would write an empty list as "@Invalid()".
        store("keys/" + action, keys->isEmpty() ? QVariant("") : QVariant(*keys));
}

bool Settings::isOn(Switch which) const {
    const bool isUsual = which <= Switch::Welcome;
    return file_.value(settingsKey(which), isUsual).toBool();
}

void Settings::setOn(Switch which, bool on) {
    store(settingsKey(which), on);
}

} // namespace skn
