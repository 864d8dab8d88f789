#include "export/site/site_scripts.hpp"

#include "io/links.hpp"
#include "levels/level_files.hpp"
#include "sokoban/identity.hpp"

#include <QCryptographicHash>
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

QByteArray assignment(const QByteArray& name, const QJsonObject& value) {
    return name + " = " + scriptValue(QJsonDocument(value).toJson(QJsonDocument::Compact)) + ";\n";
}

// It is in links to the level, so it must never change.
QString siteIdOf(const Board& board) {
    return QCryptographicHash::hash(QByteArray::fromStdString(identityOf(board)), QCryptographicHash::Sha1)
        .toHex()
        .left(8);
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
    QJsonObject data{{"id", siteIdOf(level.board)}, {"title", level.title},
                     {"author", level.author},      {"notes", level.notes.trimmed()},
                     {"board", rows.join('\n')},    {"solutions", solutions},
                     {"problems", problems}};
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
    return assignment("window.sknkitSite", site);
}

QByteArray playerScript(const QByteArray& player, const QString& solverPath) {
    return "\"use strict\";\nwindow.sknkitSolverPath = \"" + solverPath.toLatin1() + "\";\n" + player;
}

QByteArray offlineScript(const QByteArray& worker, const QString& edition, const QStringList& addresses) {
    return assignment("self.sknkitEdition",
                      {{"name", edition}, {"files", QJsonArray::fromStringList(addresses)}}) +
           worker;
}

QByteArray siteManifest(const Collection& collection) {
    const QJsonObject icon{{"src", "icon.png"}, {"sizes", "256x256"}, {"type", "image/png"}};
    return QJsonDocument(QJsonObject{{"name", displayTitle(collection)},
                                     {"start_url", "index.html"},
                                     {"display", "standalone"},
                                     {"icons", QJsonArray{icon}}})
        .toJson();
}

QByteArray atlasScript(const QByteArray& atlasJson) {
    return R"((window.sknkitAtlases ??= {})[document.currentScript.src] = )" + scriptValue(atlasJson) + ";\n";
}

} // namespace skn
