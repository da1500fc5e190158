#include "BestList.h"
#include <fstream>

// The file is binary so that nobody can cheat with the editor
static const char* SAVE_FILE = "Data\\bestenliste.dat";

BestList::BestList() : m_points(), m_nCount(0)
{
    std::ifstream file(SAVE_FILE, std::ios::binary);
    int value = 0;
    while (m_nCount < MAX && file.read(reinterpret_cast<char*>(&value), sizeof(value)))
        m_points[m_nCount++] = value;
}

void BestList::Add(int points)
{
    if (m_nCount < MAX)
        m_nCount++;
    else if (points <= m_points[MAX - 1])
        return;

    int i = m_nCount - 1;
    while (i > 0 && m_points[i - 1] < points)
    {
        m_points[i] = m_points[i - 1];
        i--;
    }
    m_points[i] = points;

    std::ofstream file(SAVE_FILE, std::ios::binary | std::ios::trunc);
    file.write(reinterpret_cast<const char*>(m_points), m_nCount * sizeof(int));
}
