#pragma once

#include <QTimer>

#include <span>
#include <vector>

namespace skn {

/// Plays sounds over one another through SDL. Without a device it does nothing, and says nothing.
class Speaker {
public:
    Speaker();
    ~Speaker() { close(); }
    Q_DISABLE_COPY_MOVE(Speaker)

    void play(std::span<const float> samples);
    std::size_t samplesLeft() const;

private:
    bool open();
    void close();

    std::uint32_t device_ = 0;
    bool hasNoDevice_ = false;
    /// What was last handed to the device, of which the end may be still to come.
    std::vector<float> queued_;
    /// An open device keeps a laptop awake, so it is closed in a long pause.
    QTimer idleTimer_;
};

} // namespace skn
