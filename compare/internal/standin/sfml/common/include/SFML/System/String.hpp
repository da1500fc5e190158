#pragma once

#include <SFML/Private/Strings.hpp>
#include <SFML/System/Utf.hpp>

#include <iterator>
#include <locale>
#include <string>

namespace sf {

// Text as a row of Unicode letters. A char is read as Latin-1, whatever the locale.
class String {
public:
    using Iterator = priv::Utf32String::iterator;
    using ConstIterator = priv::Utf32String::const_iterator;

    static const std::size_t InvalidPos = static_cast<std::size_t>(-1);

    String();
    String(char letter);
    String(char letter, const std::locale& locale);
    String(wchar_t letter);
    String(priv::Letter letter);
    String(const char* text);
    String(const char* text, const std::locale& locale);
    String(const std::string& text);
    String(const std::string& text, const std::locale& locale);
    String(const wchar_t* text);
    String(const std::wstring& text);
    String(const priv::Letter* text);
    String(priv::Utf32String text);
#if SFML_VERSION_MAJOR >= 3
    String(std::nullptr_t, const std::locale& = {}) = delete;
    String(std::string_view text, const std::locale& locale = {});
    String(std::wstring_view text);
    String(std::u32string_view text);
#endif

    template <typename T>
    static String fromUtf8(T begin, T end) {
        String text;
        Utf8::toUtf32(begin, end, std::back_inserter(text.m_letters));
        return text;
    }

    template <typename T>
    static String fromUtf16(T begin, T end) {
        String text;
        Utf16::toUtf32(begin, end, std::back_inserter(text.m_letters));
        return text;
    }

    template <typename T>
    static String fromUtf32(T begin, T end) {
        return priv::Utf32String(begin, end);
    }

    operator std::string() const;
    operator std::wstring() const;
    std::string toAnsiString(const std::locale& locale = {}) const;
    std::wstring toWideString() const;
    priv::Utf8String toUtf8() const;
    priv::Utf16String toUtf16() const;
    priv::Utf32String toUtf32() const;

    String& operator+=(const String& right);
    priv::Letter operator[](std::size_t index) const;
    priv::Letter& operator[](std::size_t index);

    void clear();
    std::size_t getSize() const;
    bool isEmpty() const;
    void erase(std::size_t position, std::size_t count = 1);
    void insert(std::size_t position, const String& text);
    std::size_t find(const String& text, std::size_t start = 0) const;
    void replace(std::size_t position, std::size_t length, const String& replacement);
    void replace(const String& sought, const String& replacement);
    String substring(std::size_t position, std::size_t length = InvalidPos) const;
    const priv::Letter* getData() const;

    String::Iterator begin();
    String::ConstIterator begin() const;
    String::Iterator end();
    String::ConstIterator end() const;

private:
    friend bool operator==(const String& left, const String& right);
    friend bool operator<(const String& left, const String& right);

    priv::Utf32String m_letters;
};

bool operator==(const String& left, const String& right);
bool operator!=(const String& left, const String& right);
bool operator<(const String& left, const String& right);
bool operator>(const String& left, const String& right);
bool operator<=(const String& left, const String& right);
bool operator>=(const String& left, const String& right);
String operator+(const String& left, const String& right);

} // namespace sf
