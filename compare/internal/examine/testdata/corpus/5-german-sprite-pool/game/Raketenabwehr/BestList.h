#ifndef BESTLIST_H
#define BESTLIST_H

class BestList
{
public:
    static const int MAX = 5;

    BestList();
    void Add(int points);
    int GetCount() const { return m_nCount; }
    int Get(int index) const { return m_points[index]; }

private:
    int m_points[MAX];
    int m_nCount;
};

#endif
