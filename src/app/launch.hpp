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

/// The game or the studio with its files open, ready to show.
Result<std::unique_ptr<QMainWindow>> windowFor(const QCommandLineParser& parser);

} // namespace skn
