// Text that is made for many objects at once, and printed object by object.
#pragma once

#include <QTemporaryFile>

#include <ostream>
#include <string>
#include <vector>

namespace arcwright {

// The first object's text goes straight out. That of the others waits in memory and, past a limit,
// in a temporary file. It throws a FileError if that can't be written.
class OrderedOutput {
public:
    OrderedOutput(std::ostream& stream, std::size_t objects)
        : m_stream(stream), m_waiting(objects) {}

    void add(std::size_t object, std::string_view text);
    void finish();

private:
    struct Waiting {
        std::vector<std::pair<qint64, qint64>>
            spilled;  // the place and size of each part in the file
        std::string text;
    };

    void spill();

    std::ostream& m_stream;
    std::vector<Waiting> m_waiting;
    std::size_t m_bytesInMemory = 0;
    QTemporaryFile m_file;
};

}  // namespace arcwright
