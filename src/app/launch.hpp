#pragma once

#include "io/result.hpp"

#include <QCommandLineParser>
#include <QMainWindow>

#include <memory>
#include <span>

/// From the command line of sknkit-gui to its window.
namespace skn {

/// QApplication::arguments() would lose the bytes of a file's name that are not UTF-8.
QStringList argumentsOf(std::span<char* const> argv);

/// Teaches the parser our options, and reads `arguments`, the first of which is the program.
Status parseCommandLine(QCommandLineParser& parser, const QStringList& arguments);

/// Opens the editor in a process of its own. With no path it starts a new collection.
void startEditor(const QString& levelsPath, int levelNumber);

/// The game, the studio or the editor with its files open, ready to show.
Result<std::unique_ptr<QMainWindow>> windowFor(const QCommandLineParser& parser);

} // namespace skn
