#include "export/site/site_scripts.hpp"

#include "io/links.hpp"
#include "levels/level_files.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skn {
namespace {

// A script is read in the encoding of whoever's page loads it. ASCII is the same in all of them.
QByteArray asciiScript(const QString& script) {
    QByteArray ascii;
    ascii.reserve(script.size());
    for (const QChar unit : script) {
        if (unit.unicode() < 0x80)
            ascii += unit.toLatin1();
        else
            ascii += "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    }
    return ascii;
}

// Without "<" no text can end a script element, should someone paste this into a page.
QByteArray scriptValue(const QByteArray& json) {
    return asciiScript(QString::fromUtf8(json.trimmed())).replace('<', "\\u003c");
}

QJsonObject siteLevelData(const Level& level) {
    QStringList rows;
    for (const std::string& row : level.board.rows())
        rows << QString::fromStdString(row);
    QJsonArray solutions;
    for (const SavedMoves& save : level.saves)
        if (save.solves)
            solutions << QString::fromStdString(save.lurd);
    QJsonArray problems;
    for (const std::string& problem : level.problems())
        problems << QString::fromStdString(problem);
    QJsonObject data{{"title", level.title},     {"author", level.author}, {"notes", level.notes.trimmed()},
                     {"board", rows.join('\n')}, {"solutions", solutions}, {"problems", problems}};
    // The player words every other problem itself, from the board, in the visitor's language.
    if (!level.fault.empty())
        data["damaged"] = true;
    return data;
}

QJsonObject siteSkinData(const SiteSkin& skin) {
    return {{"path", skin.atlasPath},
            {"title", skin.description.title},
            {"copyright", skin.description.credit()},
            {"url", safeLink(skin.description.url).value_or(QUrl()).toString(QUrl::FullyEncoded)}};
}

} // namespace

QByteArray siteDataScript(const Collection& collection, std::span<const SiteSkin> skins) {
    QJsonArray levelData;
    for (const Level& level : collection.levels)
        levelData << siteLevelData(level);
    QJsonArray skinData;
    for (const SiteSkin& skin : skins)
        skinData << siteSkinData(skin);
    const QJsonObject site{{"version", 1},
                           {"title", displayTitle(collection)},
                           {"author", collection.author},
                           {"notes", collection.notes.trimmed()},
                           {"levels", levelData},
                           {"skins", skinData}};
    return "window.sknkitSite = " + scriptValue(QJsonDocument(site).toJson(QJsonDocument::Compact)) + ";\n";
}

QByteArray atlasScript(const QByteArray& atlasJson) {
    return R"((window.sknkitAtlases ??= {})[document.currentScript.src] = )" + scriptValue(atlasJson) + ";\n";
}

} // namespace skn
