#include "cli/growing_file.hpp"

#include "cli/console.hpp"
#include "cli/findings_file.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"
#include "io/output.hpp"
#include "io/system.hpp"

namespace skn {

Result<GrowingFile> GrowingFile::open(const OutputOption& output, const QString& header) {
    if (!output.isStandardOutput()) {
        if (levelFormatOf(output.path) == LevelFormat::Slc)
            return holdsNoMoves(output.path);
        SKN_CHECK(refuseMisleadingName(output.path, {"sok", "xsb", "txt"}));
        // Even a file of our own may have taken hours.
        SKN_CHECK(updateFile(output.path, [&](const QByteArray& bytes) -> Result<QByteArray> {
            if (!bytes.isEmpty() && !output.force)
                return fail(Code::FileExists, {output.path}, "this file exists");
            return bytes;
        }));
    }
    GrowingFile file;
    file.output_ = output;
    file.header_ = header.toUtf8();
    file.sinceWritten_.start();
    return file;
}

Status GrowingFile::add(const QString& passage) {
    const QByteArray bytes = '\n' + passage.toUtf8();
    size_ += bytes.size();
    if (!output_.isStandardOutput() && header_.size() + size_ > limits::fileBytes)
        return fail(Code::FileTooLarge, {output_.path},
                    qformat("this file has reached the limit of {} MiB; split the run with --shard",
                            limits::fileBytes >> 20));
    waiting_ += bytes;
    return sinceWritten_.elapsed() >= pauseMilliseconds_ ? write() : Status();
}

Status GrowingFile::write() {
    if (waiting_.isEmpty())
        return {};
    sinceWritten_.restart();
    if (output_.isStandardOutput()) {
        os::writeText(stdout, QString::fromUtf8(isBegun_ ? waiting_ : header_ + waiting_));
        std::fflush(stdout);
    } else {
        SKN_CHECK(updateFile(output_.path, [&](const QByteArray& bytes) -> Result<QByteArray> {
            const bool startsAnew = bytes.isEmpty() || (output_.force && !isBegun_);
            return (startsAnew ? header_ : bytes.endsWith('\n') ? bytes : bytes + '\n') + waiting_;
        }));
        // A large file takes a while to write, which must leave most of the time to the work.
        pauseMilliseconds_ = 500 + 20 * sinceWritten_.restart();
    }
    isBegun_ = true;
    waiting_.clear();
    return {};
}

Status GrowingFile::finish() {
    Status status = write();
    if (const QString rescue = rescuePath("levels"); !status && replaceFile(rescue, header_ + waiting_))
        status.error().message += "; the levels that it lacks are kept in " + rescue;
    return status;
}

} // namespace skn
