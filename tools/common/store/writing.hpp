// Writes that a kill, a power cut or a full disk cannot leave half done, on any file system. Failures throw Error.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/common/store/files.hpp"

namespace meshcrypt::tools {

enum class Readers { everyone, owner, other_daemons };  // mode 0644 less the umask, 0600, or 0644
enum class IfExists { refuse, replace };

struct FileToWrite {
  std::string path;
  std::string_view contents;
  Readers readers = Readers::everyone;
  IfExists if_exists = IfExists::refuse;
};

// No file appears in part, and each is on the disk when the call returns. Without hard links a kill can leave drafts
// under temporary names, and without RENAME_NOREPLACE as well, an empty file under the final name.
void write_files(std::span<const FileToWrite> files);
inline void write_file(const FileToWrite& file) { write_files({&file, 1}); }

// Removes the drafts that a killed write_files() left of these files.
void remove_drafts(std::span<const std::string> paths);

// To know a file again, and to name a temporary one. The digits are hexadecimal, and their number is even.
std::string sha256(std::string_view bytes);
std::string random_digits(std::size_t count);

// Within one file system. Never replaces `to`, but a kill can leave that as an empty file or as a second link.
void move_file(const std::string& from, const std::string& to);

// Makes a folder and any missing parents, and adds their paths to `made`, outermost first.
void make_folders(const std::string& path, unsigned mode, std::vector<std::string>* made = nullptr);
// Puts its entries on the disk, if the file system has a way to.
void flush_folder(const std::string& path);

// Unbuffered. If standard output is a file, it is flushed, and for Readers::owner made private first.
void write_standard_output(std::string_view contents, Readers readers);

}  // namespace meshcrypt::tools
